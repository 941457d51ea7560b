#pragma once

#include "judge/assist/stress/shape/edits/cut.hpp"

namespace judge::shape {

// The cuts worth trying, those that remove most first.
std::vector<Cut> choose_cuts(const Spec& spec, const ParsedInput& input);

}  // namespace judge::shape
