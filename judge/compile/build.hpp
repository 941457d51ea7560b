#pragma once

#include "judge/compile/build_site.hpp"
#include "judge/compile/language.hpp"
#include "judge/compile/program.hpp"

namespace judge {

struct Build {
  std::optional<Program> program;  // absent if the source does not compile
  std::string log;
  std::string toolchain;  // for the record: the compiler and its flags
};

// Which of the language's tools is not installed, and the package that holds it.
std::optional<std::string> missing_toolchain(const Language& language);

// Compiles, or finds the result in the cache. If the compiler itself is at fault, it throws
// JudgeError and caches nothing.
Build build(const Source& source, const Language& language, const CompileLimits& limits, Sandbox& sandbox,
            const std::stop_token& stop);

// The same, in the source's own language or by its scripts. Throws InputError if it has neither.
Build build(const Source& source, const CompileLimits& limits, Sandbox& sandbox, const std::stop_token& stop);

}  // namespace judge
