#pragma once

#include "judge/compile/tool.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

struct CompileLimits {
  Duration time = 30s;
  Bytes memory = 2048 * MiB;
  Bytes file_size = 256 * MiB;
};

// A compiler or a build script, to be run confined in one folder.
struct ToolchainRun {
  Tool tool;
  Strings arguments;
  fs::path folder;
  Strings readable = {};
  CompileLimits limits = {};
};

// The outcome's `errors` end with what the tool wrote to standard output.
RunOutcome run_toolchain(const ToolchainRun& run, Slot& slot);

}  // namespace judge
