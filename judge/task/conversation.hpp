#pragma once

#include "judge/task/task.hpp"

namespace judge {

// A task in which the problem's program and the solution take turns, so that a failure has a transcript.
class Conversation : public Task {
 public:
  Conversation(const ProblemSpec& problem, Sandbox& sandbox, const std::stop_token& stop);

  std::vector<const Program*> programs() const override;
  Execution execute(const Program& solution, const TestCase& test, const RunLimits& limits,
                    Slot& slot) const override {
    return execute_recorded(solution, test, limits, slot, nullptr);
  }
  void add_evidence(TestRun& failed, const Program& solution, const TestCase& test,
                    Slot& slot) const override;

 protected:
  // The recorder may be null.
  virtual Execution execute_recorded(const Program& solution, const TestCase& test, const RunLimits& limits,
                                     Slot& slot, TranscriptRecorder* recorder) const = 0;

  // One run of the solution, joined to the interactor by pipes. The output is what that leaves for the
  // checker.
  Execution converse(const Program& solution, const TestCase& test, const RunLimits& limits, Slot& slot,
                     TranscriptRecorder* recorder) const;
  // One run on the test's input, which counts as a turn of each side.
  Execution run_pass(const Program& solution, const TestCase& test, const RunLimits& limits, Slot& slot,
                     TranscriptRecorder* recorder) const;

 private:
  // The solution also waits for its interactor.
  Duration wall_time_for(Duration cpu_time) const override {
    return interactor_ ? 3 * cpu_time + 3s : Task::wall_time_for(cpu_time);
  }

  std::optional<BuiltProgram> interactor_;
};

// Says in a failure's message on which of several runs it came.
void name_the_pass(int pass, Execution& execution);

}  // namespace judge
