#pragma once

#include <optional>

#include "judge/assist/explain/profile/loops.hpp"

namespace judge {

// A way through a loop that changes nothing which decides the way, so that once taken it is taken for ever.
struct IdlePath {
  Strings variables;    // of the loop's condition
  int branch_line = 0;  // 0 if every way is idle
  int branch_end = 0;   // the line after the branch
};

// As far as the text tells. One that calls a function or may leave the loop does not count.
std::vector<IdlePath> idle_paths(const Loop& loop);

}  // namespace judge
