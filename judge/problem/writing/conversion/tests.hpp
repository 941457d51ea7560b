#pragma once

#include "judge/problem/writing/conversion/programs.hpp"

namespace judge {

// Each writes the folder data/, with the settings of its groups.
void write_current_tests(const Package& package, const ProgramWriter& programs, Dialect dialect,
                         const fs::path& data);

// This one gives the output validator's arguments if all tests have the same, which then belong in
// problem.yaml.
Strings write_legacy_tests(const Package& package, const ProgramWriter& programs, Dialect dialect,
                           const fs::path& data);

}  // namespace judge
