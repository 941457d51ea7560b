#pragma once

#include "judge/assist/stress/shape/layout/counts.hpp"

namespace judge::shape {

// The rule for one column of these lines.
Rule column_rule(Scope& scope, const SampleLines& sample_lines, int column);

// The rule for the members of a list that lies between so many other tokens. None if they are of mixed kinds.
std::optional<Rule> member_rule(Scope& scope, const SampleLines& sample_lines, size_t before, size_t after);

}  // namespace judge::shape
