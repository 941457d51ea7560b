#pragma once

#include <sys/types.h>

#include "judge/sandbox/run_spec.hpp"

namespace judge {

// Starts the program under its resource limits. If confined, it is traced and stops before its
// first instruction. Throws if any step fails.
pid_t spawn(const RunSpec& spec, int error_pipe, int landlock_abi);

}  // namespace judge
