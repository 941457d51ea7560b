#pragma once

#include "judge/problem/reading/folder.hpp"

// Packages of judges whose formats are not read. Taken for plain folders, they would lose their limits,
// checkers and groups.
namespace judge {

struct ForeignMark {
  std::string judge;
  fs::path file;
};

std::optional<ForeignMark> foreign_mark(const Folder& top);

// Throws InputError, naming the judge, if the folder has such a mark.
void refuse_foreign(const Folder& top);

}  // namespace judge
