#pragma once

#include "judge/model/package.hpp"
#include "judge/problem/reading/source_tree.hpp"

namespace judge {

// Reads gen/data, or else the lists of a package that has been exported.
void load_tps_tests(const Folder& tree, SourceTree& sources, Package& package);

void load_tps_solutions(const Folder& tree, SourceTree& sources, Package& package);

// One of the problem's own programs, in the C++ standard that the Makefile beside it names.
std::optional<PackageProgram> find_tps_program(const Folder& tree, SourceTree& sources, const fs::path& file);

}  // namespace judge
