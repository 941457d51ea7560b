#pragma once

#include "checkers/protocol.hpp"
#include "judge/model/task_type.hpp"
#include "judge/task/execution.hpp"

namespace judge {

// One test, run and checked.
struct TestRun {
  TestResult result;
  Execution execution;
  bool borderline = false;          // too slow, but perhaps only because other work ran beside it
  bool has_checkers_score = false;  // and not simply all that the test is worth
};

// A problem with its own programs built, to run tests with. Any number of threads may use it.
class Task {
 public:
  Task(const ProblemSpec& problem, Sandbox& sandbox, const std::stop_token& stop);
  virtual ~Task() = default;

  virtual std::vector<const Program*> programs() const;  // the problem's own

  // The output limit is never below what the right answer needs.
  RunLimits limits_for(const Program& solution, const TestCase& test, const Limits& limits) const;

  // Runs the solution, and leaves its output unchecked.
  virtual Execution execute(const Program& solution, const TestCase& test, const RunLimits& limits,
                            Slot& slot) const = 0;

  TestRun run_test(const Program& solution, const TestCase& test, const RunLimits& limits, Slot& slot) const;
  TestRun run_test(const Program& solution, const TestCase& test,
                   Slot& slot) const;  // under the problem's limits
  // Adds what is too costly to gather on every run, by running a failed test again.
  virtual void add_evidence(TestRun& /*failed*/, const Program& /*solution*/, const TestCase& /*test*/,
                            Slot& /*slot*/) const {}
  TestResult check_output(const TestCase& test, int output, Slot& slot) const;

 protected:
  TestRun rule_on(Execution execution, const Program& solution, const TestCase& test, Slot& slot) const;
  virtual Duration wall_time_for(Duration cpu_time) const { return 2 * cpu_time + 1s; }

  Check check(const TestCase& test, int output, const SharedFiles& submitted, Slot& slot,
              int printed = -1) const;

  const ProblemSpec& problem_;

 private:
  void require_whole(const Program& solution, const TestCase& test) const;  // or a failure means nothing

  std::optional<BuiltProgram> checker_;
};

// For TaskType::open.
template <class Type>
std::unique_ptr<Task> open_as(const ProblemSpec& problem, Sandbox& sandbox, const std::stop_token& stop) {
  return std::make_unique<Type>(problem, sandbox, stop);
}

inline std::unique_ptr<Task> open_task(const ProblemSpec& problem, Sandbox& sandbox,
                                       const std::stop_token& stop) {
  return problem.task->open(problem, sandbox, stop);
}

// Whether its input or answer was in the cache, and has been deleted.
bool is_lost(const TestCase& test);

double full_score(const TestCase& test);

}  // namespace judge
