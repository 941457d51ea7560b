#pragma once

#include "judge/model/scorer.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

// Builds the program with which a legacy ICPC package adds up its groups; empty if it has none. The result
// throws PackageError if that program fails, and must not be called by a thread that holds a slot.
GroupGrader open_group_grader(const ProblemSpec& problem, Sandbox& sandbox, const std::stop_token& stop);

}  // namespace judge
