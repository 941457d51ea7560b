#pragma once

#include "judge/sandbox/run_spec.hpp"
#include "judge/sandbox/ulimit.hpp"

namespace judge {

// The kernel's limits on one run. A hard limit that the judge inherited may cap any of them.
class ResourceLimits {
 public:
  explicit ResourceLimits(const RunSpec& spec) : spec_(spec) {}

  rlim_t wanted(int resource) const;
  bool is_capped(int resource) const { return hard_ulimit(resource) < wanted(resource); }
  bool is_memory_capped() const { return is_capped(RLIMIT_AS) || is_capped(RLIMIT_DATA); }

  // Sets them on the calling process. It allocates nothing, so a vfork child may call it.
  bool apply() const;

 private:
  const RunSpec& spec_;
};

}  // namespace judge
