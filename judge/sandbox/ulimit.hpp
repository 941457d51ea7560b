#pragma once

#include <sys/resource.h>

#include <initializer_list>
#include <string>
#include <string_view>

namespace judge {

// The limits that a shell's `ulimit` hands down are named here by their RLIMIT_ constants.

rlim_t hard_ulimit(int resource);

// Raises each soft limit to its hard one, for this process and all that it starts.
void raise_soft_ulimits();

// Such as "ulimit -v of 80000 KiB or ulimit -u of 20". It leaves out those that are unlimited.
std::string name_ulimits(std::initializer_list<int> resources);

// Likewise, those that could have caused an error with this text. Empty if there are none.
std::string ulimits_behind(std::string_view error);

// One of the judge's own errors, with the limits that could have caused it.
std::string with_ulimits_behind(const std::string& error);

}  // namespace judge
