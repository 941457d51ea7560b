#pragma once

#include "judge/model/problem.hpp"

namespace judge {

void apply_overrides(const Overrides& overrides, Problem& problem);

}  // namespace judge
