#pragma once

#include "judge/model/text.hpp"
#include "judge/os/files.hpp"

namespace judge {

// The rows that hold anything, from a table that a spreadsheet saved as UTF-8 with commas, semicolons or
// tabs. Throws InputError, naming the file, if it is anything else.
std::vector<Strings> read_csv(const fs::path& file);

}  // namespace judge
