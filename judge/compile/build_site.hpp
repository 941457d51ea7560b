#pragma once

#include "judge/compile/build_inputs.hpp"
#include "judge/compile/tool.hpp"
#include "judge/model/source.hpp"
#include "judge/sandbox/sandbox.hpp"

namespace judge {

struct CompileLimits {
  Duration time = 30s;
  Bytes memory = 2048 * MiB;
  Bytes file_size = 256 * MiB;
  int files = max_new_toolchain_files;
};

// The source is at fault.
struct CompileError {
  std::string log;
};

// A compiler's or a build script's command, and what it needs beyond its own installation.
struct ToolCall {
  Tool tool;
  Strings arguments;
  Strings readable = {};
  Strings system_calls = {};
  Strings environment = {};  // beside the usual variables, or in their place
};

// The place where one build runs its tools, confined.
struct BuildSite {
  fs::path folder;
  CompileLimits limits;
  Slot& slot;
  BuildInputs& inputs;

  // Leaves the folder holding just these.
  void lay_out(const std::vector<NamedFile>& files) const;

  // The outcome's `errors` end with what the tool wrote to standard output.
  RunOutcome run(const ToolCall& call) const;

  // The tool's messages, and what the limits or the sandbox had to do with its failure.
  std::string explain(const RunOutcome& failed) const;
};

}  // namespace judge
