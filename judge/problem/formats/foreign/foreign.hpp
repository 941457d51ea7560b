#pragma once

#include "judge/problem/reading/folder.hpp"

// Packages of judges whose formats are not read. Taken for plain folders, they would lose their limits,
// checkers and groups.
namespace judge {

// Throws InputError, naming the judge, if the folder has such a mark.
void refuse_foreign(const Folder& top);

}  // namespace judge
