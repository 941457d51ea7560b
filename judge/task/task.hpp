#pragma once

#include "checkers/protocol.hpp"
#include "judge/task/execution.hpp"

namespace judge {

// One test, run and checked.
struct TestRun {
  TestResult result;
  Execution execution;
  bool borderline = false;  // too slow, but perhaps only because other work ran beside it
};

// A problem with its checker and interactor built. Any number of threads may use it.
class Task {
 public:
  Task(const Problem& problem, Sandbox& sandbox, const std::stop_token& stop);

  TestRun run_test(const Program& solution, const TestCase& test, Slot& slot) const;
  TestResult check_output(const TestCase& test, int output, Slot& slot) const;

 private:
  Check check(const TestCase& test, int output, const SharedFiles& submitted, Slot& slot) const;
  bool is_whole(const TestCase& test) const;  // nothing that it needs has gone from the cache

  const Problem& problem_;
  std::optional<JuryProgram> checker_;
  std::optional<JuryProgram> interactor_;
};

}  // namespace judge
