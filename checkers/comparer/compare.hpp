#pragma once

#include <cstdint>

#include "checkers/comparer/comparison.hpp"

namespace judge {

// Where two files part: the offsets of the first tokens that do not match.
struct Difference {
  std::int64_t output;
  std::int64_t answer;
};

// Reads both files from their start, in constant memory.
std::optional<Difference> first_difference(int output, int answer, const Comparison& comparison);

}  // namespace judge
