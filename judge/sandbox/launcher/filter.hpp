#pragma once

#include <linux/filter.h>

#include <optional>
#include <string_view>

#include "judge/sandbox/run_spec.hpp"

namespace judge {

constexpr int go_ahead = 1;

// For a call whose arguments do not matter: `go_ahead`, or the result to answer it with.
std::optional<int> standing_ruling(std::string_view call);

// The seccomp filter for a policy, built once. It passes the common calls that are harmless whatever
// they are given, and stops the program at any other, for the gatekeeper to decide.
const sock_fprog& seccomp_filter(Policy policy);

}  // namespace judge
