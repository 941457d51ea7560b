#pragma once

#include "judge/sandbox/wire.hpp"

namespace judge {

// Runs one program to its end, and returns once nothing of it is left.
RunOutcome supervise(wire::Request& request, int landlock_abi);

}  // namespace judge
