#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// This folder also goes into exported packages, so of the rest of the judge it uses only tokens.hpp.
namespace judge {

// What --checker takes in place of a source file.
inline const std::vector<std::string> comparer_names{"tokens", "lines", "exact", "float"};

// How the built-in comparer matches an output with an answer.
struct Comparison {
  enum class Spacing {
    any,            // only the tokens matter
    line_breaks,    // and which of them start a line
    line_tokens,    // and on which line each is
    line_ends,      // all but blanks at the end of a line, and blank lines at the end
    last_line_end,  // all but white space at the very end
    exact,
  };

  Spacing spacing = Spacing::any;
  bool case_sensitive = false;
  std::optional<double> absolute_tolerance;
  std::optional<double> relative_tolerance;

  // Reads the flags of ICPC's default validator, and our own: `ignore_case`, `lines`, `exact`, and the names
  // of the other spacings. Throws std::invalid_argument.
  static Comparison from_flags(const std::vector<std::string>& flags);
  bool has_tolerance() const { return absolute_tolerance || relative_tolerance; }
  bool is_close(std::string_view actual, std::string_view expected) const;
};

}  // namespace judge
