#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

// A source cut in two, such that including `header` before `rest` means what the source means.
struct Opening {
  std::string header;             // its first directives, up to a system include, without comments
  std::vector<int> source_lines;  // where each line of the header came from
  std::string rest;               // the source with those lines left blank
};

// Nothing unless the source starts with system includes. It stops at anything that it is not sure of.
std::optional<Opening> split_opening(std::string_view source);

}  // namespace judge
