#include "judge/task/conversation.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

constexpr const char* message_file = "message";

// CMS's way. The first step reads the input and writes a message, and the second reads only that and prints
// the output. Each is told its number and the message's file.
class TwoSteps : public Task {
 public:
  using Task::Task;

  Execution execute(const Program& solution, const TestCase& test, const RunLimits& limits,
                    Slot& slot) const override {
    Box& sender = slot.solution_box(0);
    place_files(sender, solution, test);
    const Descriptor input = open_for_reading(test.input);
    RunSpec first = solution.spec({"0", message_file}, limits);
    first.input = input.get();
    Execution execution{sender.run(std::move(first), slot.stop()), limits, memory_file()};
    name_the_pass(1, execution);
    if (execution.ruling) return execution;

    Box& receiver = slot.solution_box(1);
    receiver.fresh_folder(solution.working_files);
    receiver.mark_used();
    const fs::path message = sender.folder() / message_file;
    write_file(receiver.folder() / message_file,
               open_for_reading(fs::exists(message) ? message : "/dev/null").get());
    RunSpec second = solution.spec({"1", message_file}, limits);
    second.output = execution.output.get();
    const RunOutcome earlier = std::exchange(execution.run, receiver.run(std::move(second), slot.stop()));
    include_earlier(earlier, execution.run);
    name_the_pass(2, execution);
    return execution;
  }
};

}  // namespace

extern const TaskType two_steps_task{.name = "two-steps", .build = build_solution, .open = open_as<TwoSteps>};

}  // namespace judge
