#pragma once

#include "judge/model/source.hpp"
#include "judge/model/text.hpp"
#include "judge/os/cache.hpp"
#include "judge/sandbox/run_spec.hpp"

namespace judge {

// Something that is ready to run. Its language's row gives most of this.
struct Program {
  Strings command = {};
  Strings environment = {};  // beside the usual variables
  Strings readable = {};
  Strings probed = {};
  Strings system_calls = {};
  Policy policy = Policy::program;
  CrashMarks crash_marks = {};
  double time_factor = 1;               // its time limit is the problem's times this
  bool may_ignore_named_files = false;  // and use the standard streams in their place
  Sampling sampling = Sampling::never;
  int sample_log = -1;
  CacheEntry files = {};
  CacheEntry warmed = {};  // what its runtime starts sooner with

  SharedFiles working_files = {};  // what it finds in its working folder
  const std::vector<NamedFile>* outputs =
      nullptr;  // handed in instead of a program; there is then no command

  RunSpec spec(const Strings& arguments, const RunLimits& limits) const;
};

}  // namespace judge
