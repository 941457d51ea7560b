#pragma once

#include "judge/model/judging.hpp"

namespace judge {

// The built-in comparer: tokens, lines, exact or floating point, as the test's flags say.
Check compare_with_answer(const TestCase& test, int output);

struct Excerpt {
  std::string text;
  size_t tokens_before = 0;  // the offset; a leading ellipsis is none
};

// A few lines of a file, from the line that holds `offset`.
Excerpt excerpt(int file, Bytes offset = 0);

}  // namespace judge
