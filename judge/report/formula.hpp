#pragma once

#include <string>
#include <string_view>

namespace judge {

// Rewrites each $...$ of a line for a terminal: $a_i \le 10^6$ becomes aᵢ ≤ 10⁶.
std::string with_plain_formulas(std::string_view line);

}  // namespace judge
