#include <algorithm>

#include "judge/task/package_build.hpp"
#include "judge/task/task.hpp"

namespace judge {
namespace {

// Output files stand in for a program, and are not copied.
Build build_or_take_outputs(const ProblemSpec& problem, const Source& source, Sandbox& sandbox,
                            const std::stop_token& stop) {
  if (!source.is_outputs) return build_solution(problem, source, sandbox, stop);
  return {Program{.outputs = &source.files}, "", ""};
}

// The inputs are public. The outputs are handed in, or else a program that writes them.
class OutputOnly : public Task {
 public:
  using Task::Task;

  Execution execute(const Program& solution, const TestCase& test, const RunLimits& limits,
                    Slot& slot) const override {
    if (solution.outputs == nullptr) return execute_alone(problem_, solution, test, limits, slot);
    const std::string name = test.output_name();
    const auto file = std::ranges::find(*solution.outputs, lowercase(name),
                                        [](const NamedFile& each) { return lowercase(each.name); });
    const auto failed = [&](Verdict verdict, const std::string& cause) {
      return Execution{{}, limits, memory_file(), Check{verdict, name + cause}};
    };
    if (file == solution.outputs->end()) return failed(Verdict::WA, std::string(TestResult::not_submitted));
    if (std::ssize(file->bytes) > limits.output)
      return failed(Verdict::OLE, " is larger than the output limit of " + format_size(limits.output));
    return {{}, limits, memory_file(without_bom(file->bytes))};
  }
};

}  // namespace

extern const TaskType output_only_task{.name = "output-only",
                                       .build = build_or_take_outputs,
                                       .open = open_as<OutputOnly>,
                                       .takes_outputs = true};

}  // namespace judge
