#pragma once

#include "judge/model/package.hpp"

namespace judge {

void apply_overrides(const Overrides& overrides, Package& package);

}  // namespace judge
