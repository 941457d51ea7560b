#pragma once

#include "judge/compile/build_site.hpp"

namespace judge {

// Lays out a program that comes with a `build` or `run` script, and runs `build` if it is there.
// Returns what that printed. Throws CompileError.
std::string build_by_script(std::vector<NamedFile> files, const BuildSite& site);

}  // namespace judge
