#pragma once

#include "judge/compile/installed.hpp"
#include "judge/compile/language.hpp"
#include "judge/sandbox/sandbox.hpp"

// Half of a static link goes on reading the thousands of members of the C and C++ libraries that no solution
// needs. The lean library is one archive of the others, unchanged. A source that needs more fails to link
// with it.
namespace judge {

constexpr std::string_view lean_library_name = "judge-lean.a";

// Nothing unless it is installed, and the language links just the compiler's usual libraries, statically.
std::optional<SharedBuild> find_lean_library(const Language& language);
void install_lean_library(const Language& language, Sandbox& sandbox);

}  // namespace judge
