#pragma once

#include "judge/model/problem.hpp"
#include "judge/problem/folder.hpp"

namespace judge {

// One loader a format. Each fills in all but the problem's `ref`, and adds no tests of the user's.
Problem load_icpc(const Folder& package);
Problem load_polygon(const Folder& package);
Problem load_plain(const Folder& folder);

// Tells the format by what the folder holds.
Problem load_package(const fs::path& root);

// The folder in an unpacked archive where the package starts.
fs::path package_root(const fs::path& unpacked);

// The root of a scored problem's groups: it adds up those below it.
Group scored_root();

// The files of one test, by what follows its name in lower case: ".in", ".ans" and so on.
using TestFiles = std::map<std::string, fs::path>;

// Every name in this very folder that has a test's file, in lexicographic order.
std::map<std::string, TestFiles> test_files_in(const Folder& folder);

}  // namespace judge
