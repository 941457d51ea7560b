#pragma once

#include "judge/assist/explain/inquiry.hpp"
#include "judge/assist/explain/output/pattern.hpp"

namespace judge {

// How the built-in comparer would match the test's tokens, even if the problem has a checker of its own.
Comparison comparison_for(const Package& package, const TestCase& test);

// The pattern in that run's output, unless the program's other outputs show it to be chance.
std::optional<Pattern> pattern_of(const Inquiry& inquiry, const Rerun& failed);

}  // namespace judge
