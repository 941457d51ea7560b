#pragma once

#include <optional>
#include <string>

namespace judge {

// The kernel's Landlock ABI, or 0 if it has none. JUDGE_LANDLOCK_ABI lowers it, for tests.
int landlock_abi();

// Why this machine cannot confine a program, and how to mend that.
std::optional<std::string> confinement_obstacle();

}  // namespace judge
