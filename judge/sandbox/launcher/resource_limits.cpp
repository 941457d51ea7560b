#include "judge/sandbox/launcher/resource_limits.hpp"

#include <algorithm>

namespace judge {
namespace {

Bytes stack_size(const RunSpec& spec) {
  if (spec.policy == Policy::toolchain) return 64 * MiB;
  // The sanitizer must see the stack overflow before the memory limit ends the run.
  if (spec.policy == Policy::sanitized) return std::min(spec.limits.memory / 4, 256 * MiB);
  return spec.limits.memory;
}

}  // namespace

rlim_t ResourceLimits::wanted(int resource) const {
  switch (resource) {
    case RLIMIT_STACK:
      return stack_size(spec_);
    case RLIMIT_FSIZE:
      return spec_.limits.output + 1;
    case RLIMIT_NOFILE:
      return spec_.policy == Policy::toolchain ? 256 : 64;
    case RLIMIT_CORE:
      return 1;  // unlike 0, this also stops a dump to a crash reporter
    case RLIMIT_AS:
    case RLIMIT_DATA:
      // Far above honest use, since every thread reserves a whole stack. It bounds the page tables.
      return spec_.policy == Policy::sanitized ? RLIM_INFINITY
                                               : 64 * GiB + (max_threads + 2) * stack_size(spec_);
    default:
      return RLIM_INFINITY;
  }
}

bool ResourceLimits::apply() const {
  const auto set = [this](int resource) {
    const rlim_t value = std::min(wanted(resource), hard_ulimit(resource));
    const rlimit limit{value, value};
    return setrlimit(resource, &limit) == 0;
  };
  return set(RLIMIT_STACK) && set(RLIMIT_FSIZE) && set(RLIMIT_NOFILE) && set(RLIMIT_CORE) && set(RLIMIT_AS);
}

}  // namespace judge
