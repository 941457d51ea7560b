#pragma once

#include "judge/compile/source_place.hpp"
#include "judge/model/text.hpp"

namespace judge {

// A loop in the user's source, as its indentation tells.
struct Loop {
  Place heading;
  std::vector<std::string_view> lines;  // from the heading on

  bool holds(const Place& place) const;
  // What decides whether it goes on. Empty for a loop over a range or a container.
  std::string condition() const;
  // The variables of its condition, if nothing in the loop can change them or leave it.
  Strings unchanged_variables() const;
};

// Innermost first. A line that starts a loop is in it.
std::vector<Loop> loops_around(const Place& place);

}  // namespace judge
