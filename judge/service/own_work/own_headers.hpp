#pragma once

#include "judge/service/intake.hpp"

namespace judge {

// Finds the headers as a compiler would, but in every branch of every #if. One that is not found is left for
// the compiler to miss, if it gets there. `paths` are where the source's files came from.
void add_own_headers(Intake& intake, const ProblemSpec& problem, const std::vector<fs::path>& paths,
                     const std::vector<fs::path>& include_folders);

}  // namespace judge
