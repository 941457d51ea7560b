#pragma once

#include "judge/engine/run_cache.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/engine/verify/own_solutions.hpp"
#include "judge/model/verification.hpp"
#include "judge/task/group_grader.hpp"

namespace judge {

// Runs a package's own solutions, for `verify`. Any number of threads may use it.
class SolutionRunner {
 public:
  // Unless `all` is set, a solution that has timed out twice runs only the tests that still matter.
  SolutionRunner(const Package& package, bool all, RunCache& runs, Sandbox& sandbox,
                 const std::stop_token& stop);

  const Task& task() const { return *task_; }
  const GroupGrader& grader() const { return grader_; }

  struct Outcome {
    SolutionReport report;  // with the results only
    std::optional<std::string> compile_error;
  };

  // Advances the progress by one step a test, run or not.
  Outcome run(const OwnSolution& solution, StepCounter& progress) const;

 private:
  TestRun run_past_the_limit(const Program& program, const TestCase& test, Slot& slot) const;

  const Package& package_;
  std::unique_ptr<Task> task_;
  GroupGrader grader_;
  bool all_;
  RunCache& runs_;
  Sandbox& sandbox_;
  const std::stop_token& stop_;
};

}  // namespace judge
