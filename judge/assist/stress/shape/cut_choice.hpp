#pragma once

#include "judge/assist/stress/shape/cut.hpp"

namespace judge::shape {

// The cuts worth trying, those that remove most first.
std::vector<Cut> choose_cuts(const Knowledge& knowledge, const Reading& reading);

}  // namespace judge::shape
