#pragma once

#include <string>
#include <string_view>

namespace judge {

// Rewrites a formula for a terminal: $a_i \le 10^6$ becomes aᵢ ≤ 10⁶.
std::string plain_formula(std::string_view formula);

}  // namespace judge
