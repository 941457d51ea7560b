#include "judge/task/conversation.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

// The solution talks to an interactor.
class Interactive : public Conversation {
 public:
  using Conversation::Conversation;

 private:
  Execution execute_recorded(const Program& solution, const TestCase& test, const RunLimits& limits,
                             Slot& slot, TranscriptRecorder* recorder) const override {
    return converse(solution, test, limits, slot, recorder);
  }
};

}  // namespace

extern const TaskType interactive_task{.name = "interactive",
                                       .build = build_solution,
                                       .open = open_as<Interactive>,
                                       .has_answers = false,
                                       .needs_interactor = true};

}  // namespace judge
