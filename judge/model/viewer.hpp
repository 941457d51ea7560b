#pragma once

#include "judge/model/judging.hpp"
#include "judge/model/task_type.hpp"

namespace judge {

// Each sees all that the one before does.
enum class Viewer {
  anyone,
  entrant,     // who made the submission, and is told its verdict, its points and the compiler's messages
  contestant,  // who is also told how each test went, but does not have the package
  pupil,       // who is also told where and how it failed on a secret test, but nothing that the test holds
  owner,       // the user, who has the packages but is not to stumble on what would solve a problem for them
  jury,
};

// All that the viewer may see. No other code decides that.
TestCase shown_to(Viewer viewer, TestCase test, const TaskType& task);  // a hidden file's path is empty
TestResult shown_to(Viewer viewer, TestResult result, bool output_only);
Judging shown_to(Viewer viewer, Judging judging);
Record shown_to(Viewer viewer, Record record);

}  // namespace judge
