#pragma once

#include <functional>
#include <string>

#include "judge/model/package.hpp"
#include "judge/problem/writing/conversion/conversion.hpp"

namespace judge {

// Copies a package into JUDGE_HOME, whole or not at all, and returns its id. An empty id is made from the
// package's name. A plain folder becomes an ICPC package that states its limits and checker.
std::string import_problem(const Package& package, std::string id, bool replace);
void copy_problem(const Package& package, const fs::path& place);  // in the same way, to a new folder

// Makes a new folder whole or not at all. `fill` gets a draft to make, and the name that it will have.
void create_whole(const fs::path& place,
                  const std::function<void(const fs::path&, const std::string&)>& fill);

// Writes a self-contained ICPC package with the added tests: a zip if the path ends in .zip or .kpp, and
// otherwise a folder. The problem must have all its test files.
void export_problem(const Package& package, const Target& target, const fs::path& place);

// Writes a small working problem in the parent folder, or in JUDGE_HOME if that is empty.
fs::path create_problem(const std::string& id, const std::string& type, const fs::path& parent);

// Deletes an imported package. Its history and added tests stay.
void remove_problem(const std::string& id);

}  // namespace judge
