#pragma once

#include <linux/filter.h>

#include <compare>
#include <optional>
#include <string_view>

namespace judge {

constexpr int go_ahead = 1;

// For a call whose arguments do not matter: `go_ahead`, or the result to answer it with.
std::optional<int> standing_ruling(std::string_view call);

struct FilterKind {
  bool confines;
  bool is_toolchain;
  bool has_runtime;  // which makes so many calls as it starts that a longer filter pays
  bool stops_at_lookups;
  bool stops_at_allocations;

  auto operator<=>(const FilterKind&) const = default;
};

// A seccomp filter, built once. It passes the common calls that are harmless whatever
// they are given, and stops the program at any other, for the gatekeeper to decide.
const sock_fprog& seccomp_filter(const FilterKind& kind);

}  // namespace judge
