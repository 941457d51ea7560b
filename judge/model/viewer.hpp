#pragma once

#include "judge/model/judging.hpp"

namespace judge {

enum class Viewer {
  owner,  // the user, who has the packages but is not to stumble on what would solve a problem for them
  jury,
};

// All that the viewer may see. No other code decides that.
TestResult shown_to(Viewer viewer, TestResult result, bool output_only);
Record shown_to(Viewer viewer, Record record);

}  // namespace judge
