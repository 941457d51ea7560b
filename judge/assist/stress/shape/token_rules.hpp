#pragma once

#include "judge/assist/stress/shape/counts.hpp"

namespace judge::shape {

// The rule for one column of these lines.
Rule column_rule(Scope& scope, const Sightings& sightings, int column);

// The rule for the members of a list that lies between so many other tokens. None if they are of mixed kinds.
std::optional<Rule> member_rule(Scope& scope, const Sightings& sightings, size_t before, size_t after);

}  // namespace judge::shape
