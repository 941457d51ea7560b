#pragma once

#include "judge/compile/source_place.hpp"
#include "judge/model/text.hpp"

namespace judge {

// Without braces. SIZE_MAX for a line that has nothing else, or only a comment.
size_t indent_of(std::string_view line);
// Of the loop or the branch that the line starts.
std::string_view condition_in(std::string_view line);

// A loop in the user's source, as its indentation tells.
struct Loop {
  Place heading;
  std::vector<std::string_view> lines;  // from the heading on

  bool holds(const Place& place) const;
  // What decides whether it goes on. Empty for a loop over a range or a container.
  std::string_view condition() const { return condition_in(lines[0]); }
};

// Innermost first. A line that starts a loop is in it.
std::vector<Loop> loops_around(const Place& place);

}  // namespace judge
