#pragma once

#include "judge/assist/stress/shape/input/lines.hpp"
#include "judge/assist/stress/shape/input/parsed_input.hpp"

namespace judge::shape {

// A place in an input.
struct Cursor {
  const Lines* lines = nullptr;
  size_t line = 0;
  std::vector<std::int64_t> known = {};  // the last value of each integer field

  size_t lines_left() const { return lines->size() - line; }
  bool is_at(std::string_view terminator) const;

  // Negative if the count makes no sense. The length must not be open.
  std::int64_t turns(const Length& length) const;

  // Moves past what the rule matches, and tells whether it did.
  bool pass(const Rule& rule);
};

std::optional<ParsedInput> read(const Layout& layout, std::string_view text);

}  // namespace judge::shape
