#pragma once

#include "judge/model/package.hpp"
#include "judge/model/source.hpp"

namespace judge {

// A solution from the package, read, with all that is expected of it.
struct OwnSolution : Solution {
  Source source;
};

// Those that have a label and can be run here. Each of the others adds a line to `skipped`.
std::vector<OwnSolution> read_own_solutions(const Package& package, Strings& skipped);

}  // namespace judge
