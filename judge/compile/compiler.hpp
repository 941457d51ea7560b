#pragma once

#include "judge/compile/build_site.hpp"
#include "judge/compile/language.hpp"

namespace judge {

// Returns the compiler's warnings. Throws CompileError, or JudgeError if the compiler is at fault.
std::string compile(const Source& source, const Language& language, const BuildSite& site);

}  // namespace judge
