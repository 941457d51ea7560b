#pragma once

#include <optional>

#include "judge/model/text.hpp"

namespace judge {

// What --checker takes in place of a source file.
inline const Strings comparer_names{"tokens", "lines", "exact", "float"};

// How the built-in comparer matches an output with an answer.
struct Comparison {
  enum class Spacing {
    any,        // only the tokens matter
    line_ends,  // all but blanks at the end of a line, and blank lines at the end
    exact,
  };

  Spacing spacing = Spacing::any;
  bool case_sensitive = false;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;

  // Reads the flags of ICPC's default validator, and our own `lines`, `exact` and `ignore_case`.
  static Comparison from_flags(const Strings& flags);

  bool has_tolerance() const { return absolute_tolerance || relative_tolerance; }
  bool is_close(std::string_view actual, std::string_view expected) const;
};

}  // namespace judge
