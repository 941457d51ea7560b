#pragma once

#include <linux/filter.h>

#include "judge/sandbox/run_spec.hpp"

namespace judge {

// The seccomp filter for a policy, built once. It passes the calls that are harmless whatever they
// are given, and stops the program at any other, for the gatekeeper to decide.
const sock_fprog& seccomp_filter(Policy policy);

}  // namespace judge
