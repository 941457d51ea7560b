#pragma once

#include "judge/model/problem.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

// One loader a format. Each fills in all but the problem's `ref`, and adds no tests of the user's.
Problem load_icpc(const fs::path& root);
Problem load_polygon(const fs::path& root);
Problem load_plain(const fs::path& root);

// Holds, in an ICPC package, the settings that the format has no place for.
constexpr const char* local_settings_file = "local-judge.yaml";

// An ICPC package's files, under the names that the format gives them.
Folder scan_icpc_package(const fs::path& root);

// Whether something directly in the folder says that it is a problem, in any judge's format.
bool is_package(const Folder& top);

// Tells the format by what the folder holds.
Problem load_package(const fs::path& root);

// The folder in an unpacked archive where the package starts.
fs::path package_root(const fs::path& unpacked);

// The root of a scored problem's groups: it adds up those below it.
Group scored_root();

}  // namespace judge
