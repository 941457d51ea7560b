#pragma once

#include "judge/model/package.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

inline const Strings domjudge_files{".timelimit", "domjudge-problem.ini"};

// Takes the time limit and the title from DOMjudge's own files, unless the problem has them already.
// The checker must have been found by now.
void read_domjudge_files(const Folder& tree, Package& package);

}  // namespace judge
