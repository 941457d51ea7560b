#include "judge/task/package_build.hpp"
#include "judge/task/task.hpp"

namespace judge {
namespace {

// The solution reads an input and writes an output.
class Batch : public Task {
 public:
  using Task::Task;

  Execution execute(const Program& solution, const TestCase& test, const RunLimits& limits,
                    Slot& slot) const override {
    return execute_alone(problem_, solution, test, limits, slot);
  }
};

}  // namespace

extern const TaskType batch_task{.name = "batch", .build = build_solution, .open = open_as<Batch>};

}  // namespace judge
