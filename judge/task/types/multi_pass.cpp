#include "judge/task/conversation.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

// The solution is run again for as long as the checker or interactor leaves it another input. Each pass has
// the whole limits and an empty folder; only the problem's program keeps its files.
class MultiPass : public Conversation {
 public:
  using Conversation::Conversation;

 private:
  Execution execute_recorded(const Program& solution, const TestCase& test, const RunLimits& limits,
                             Slot& slot, TranscriptRecorder* recorder) const override {
    TestCase current = test;
    current.feedback = slot.problem_box(1).fresh_report_folder();
    const fs::path inputs = slot.problem_box(1).fresh_folder();
    const fs::path next = current.feedback / "nextpass.in";
    RunOutcome so_far;
    for (int pass = 1;; ++pass) {
      Execution execution = problem_.interactor ? converse(solution, current, limits, slot, recorder)
                                                : run_pass(solution, current, limits, slot, recorder);
      if (!execution.settled())
        execution.ruling = check(current, execution.output.get(), solution.working_files, slot);
      include_earlier(so_far, execution.run);
      so_far = execution.run;
      name_the_pass(pass, execution);
      if (!passed(execution.ruling->verdict) || !fs::is_regular_file(next)) return execution;
      if (pass == problem_.passes) {
        execution.ruling = {
            Verdict::JE,
            fmt::format("the problem allows {} passes, and its validator asks for another", pass)};
        return execution;
      }
      slot.problem_box(1).mark_used();
      current.input = inputs / "input";
      fs::rename(next, current.input);
    }
  }
};

}  // namespace

extern const TaskType multi_pass_task{
    .name = "multi-pass", .build = build_solution, .open = open_as<MultiPass>, .has_answers = false};

}  // namespace judge
