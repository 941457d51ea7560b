#include "judge/task/conversation.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

// Polygon's way. What the interactor leaves after the first run, or else what the checker prints, is the
// input of the second run, and of the checker after that.
class RunTwice : public Conversation {
 public:
  using Conversation::Conversation;

 private:
  Execution execute_recorded(const Program& solution, const TestCase& test, const RunLimits& limits,
                             Slot& slot, TranscriptRecorder* recorder) const override {
    const auto run = [&](int pass, const TestCase& given) {
      return pass <= problem_.interactive_passes ? converse(solution, given, limits, slot, recorder)
                                                 : run_pass(solution, given, limits, slot, recorder);
    };
    Execution first = run(1, test);
    if (!first.settled() && !problem_.interactor) {
      Descriptor printed = memory_file();
      first.ruling = check(test, first.output.get(), solution.working_files, slot, printed.get());
      if (passed(first.ruling->verdict)) first.output = std::move(printed);
    }
    name_the_pass(1, first);
    if (first.ruling && !passed(first.ruling->verdict)) return first;

    TestCase derived = test;
    derived.input = slot.problem_box(1).fresh_report_folder() / "input";
    write_file(derived.input, first.output.get());
    Execution second = run(2, derived);
    include_earlier(first.run, second.run);
    name_the_pass(2, second);
    second.checked_input = derived.input;
    return second;
  }
};

}  // namespace

extern const TaskType run_twice_task{
    .name = "run-twice", .build = build_solution, .open = open_as<RunTwice>, .has_answers = false};

}  // namespace judge
