#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/model/text.hpp"

namespace judge {

// A source cut in two, such that including `header` before `rest` means what the source means.
struct Opening {
  std::string header;             // its first directives, up to a system include, without comments
  std::vector<int> source_lines;  // where each line of the header came from
  std::string rest;               // the source with those lines left blank
};

// Nothing unless the source starts with system includes. It stops at anything that it is not sure of.
std::optional<Opening> split_opening(std::string_view source);

// The header with one more directive, where its pragmas are still in force.
std::string with_last_directive(std::string header, const std::string& directive);

std::string includes_of(const Strings& headers);

// Here `rest` includes the header itself, by name, after any macros that the source defines first.
struct HoistedOpening : Opening {
  bool comes_first = false;    // no directive before it can make GCC pass over it
  bool leaves_others = false;  // the opening includes more than the header does
};

// Standard headers mean the same in any order. So where the source starts with a run of them that has all of
// `headers`, those can be read first, from one file.
std::optional<HoistedOpening> hoist(std::string_view source, const Strings& headers,
                                    std::string_view file_name);

}  // namespace judge
