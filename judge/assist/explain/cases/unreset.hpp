#pragma once

#include <functional>

#include "judge/assist/explain/inquiry.hpp"

namespace judge {

struct Variable {
  std::string name;
  int line = 0;
};

// The variables that a C++ source must put back to their first values before each case, for `passes` to hold.
// It is found by trying, so it is empty if no such reset helps.
std::vector<Variable> find_unreset(const Inquiry& inquiry, const std::function<bool(const Program&)>& passes);

}  // namespace judge
