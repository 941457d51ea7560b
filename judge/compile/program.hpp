#pragma once

#include "judge/model/text.hpp"
#include "judge/os/cache.hpp"
#include "judge/sandbox/run_spec.hpp"

namespace judge {

// Something that is ready to run.
struct Program {
  Strings command;
  Strings readable;
  Policy policy = Policy::program;
  CacheEntry files;
  Strings environment = {};  // beside the usual variables

  RunSpec spec(const Strings& arguments, const RunLimits& limits) const;
};

}  // namespace judge
