#pragma once

#include "judge/problem/writing/conversion/conversion.hpp"

namespace judge {

inline bool keeps_grader(const std::string& code) { return code == "c" || code == "cpp"; }

// Each goes in the folder for its label, or in `other` if none means the same.
void write_solutions(const Package& package, Dialect dialect, const fs::path& submissions);
bool loses_labels(const Package& package, Dialect dialect);

}  // namespace judge
