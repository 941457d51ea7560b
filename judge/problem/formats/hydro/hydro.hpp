#pragma once

#include "judge/model/package.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

// Where the file that a field names is, from the package's root. Hydro keeps all in one folder, but authors
// do not.
fs::path find_hydro_file(const Folder& tree, const Yaml& name);

// Those that the settings list, or else those that are named like tests in `data`.
void load_hydro_tests(const Yaml& settings, const Folder& tree, const Folder& data,
                      const Strings& checker_args, Package& package);

}  // namespace judge
