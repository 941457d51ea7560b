#pragma once

#include <optional>

#include "judge/model/package.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

// A folder under data/ with its test_group.yaml or testdata.yaml.
struct DataFolder {
  std::string name;  // "secret/easy"; empty for data/ itself
  size_t parent = 0;
  Yaml settings;
  bool has_settings = false;
};

// Adds to `data` the files that generators.yaml or a Polygon script lists and the package lacks. One that has
// yet to be made gets an empty path. Returns the recipes by test name; that of the empty name is for every
// other test.
std::map<std::string, Recipe> add_listed_tests(const Folder& tree, Folder& data, Package& package);

// Fills in the tests. Until groups are made, each test's `group` is an index into the result, in which
// parents come first. `common_args` go to the checker before each test's own.
std::vector<DataFolder> load_icpc_tests(const Folder& data, const std::map<std::string, Recipe>& recipes,
                                        const Strings& common_args, Package& package);

// Makes the groups and sets each test's worth.
void load_icpc_groups(const std::vector<DataFolder>& folders, bool checker_scores, Package& package);

// Fills in the solutions and picks the reference.
void load_icpc_solutions(const Folder& submissions, Package& package);

Yaml read_yaml(const fs::path& file, const Package& package);
// Absent if the folder has no such file.
Yaml read_yaml(const Folder& folder, const std::string& name, const Package& package);

}  // namespace judge
