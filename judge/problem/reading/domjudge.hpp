#pragma once

#include "judge/model/problem.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

inline const Strings domjudge_files{".timelimit", "domjudge-problem.ini"};

// Takes the time limit and the title from DOMjudge's own files, unless the problem has them already.
// The checker must have been found by now.
void read_domjudge_files(const Folder& package, Problem& problem);

}  // namespace judge
