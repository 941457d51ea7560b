#pragma once

#include "checkers/comparison.hpp"

namespace judge {

// Where two files part: the offsets of the first tokens that do not match.
struct Difference {
  Bytes output;
  Bytes answer;
};

// Reads both files from their start, in constant memory.
std::optional<Difference> first_difference(int output, int answer, const Comparison& comparison);

}  // namespace judge
