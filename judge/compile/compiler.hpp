#pragma once

#include "judge/compile/language.hpp"
#include "judge/compile/toolchain_run.hpp"

namespace judge {

// The name of the file that {program} stands for.
constexpr std::string_view program_name = "judge-program";

// The source is at fault.
struct CompileError {
  std::string log;
};

// Writes the files into an empty folder and compiles them there. Returns the compiler's warnings.
// Throws CompileError, or JudgeError if the compiler is at fault.
std::string compile(const std::vector<NamedFile>& files, const Language& language, const fs::path& folder,
                    const CompileLimits& limits, Slot& slot);

// Likewise, by the files' own `build` script if they have one.
std::string run_build_script(const std::vector<NamedFile>& files, const fs::path& folder,
                             const CompileLimits& limits, Slot& slot);

}  // namespace judge
