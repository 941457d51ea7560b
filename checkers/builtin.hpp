#pragma once

#include "judge/model/judging.hpp"

namespace judge {

// The built-in comparer: tokens, lines, exact or floating point, as the test's flags say.
Check compare_with_answer(const TestCase& test, int output);

// A few lines of a file, from the line that holds `offset`.
std::string excerpt(int file, Bytes offset = 0);

}  // namespace judge
