#pragma once

#include <string>

#include "judge/model/package.hpp"

namespace judge {

// Each holds one package an id.
fs::path bundled_problems();
fs::path imported_problems();

// Bundled and imported problems, sorted.
Strings problem_ids();

// Takes an id, or the path of a package's folder or zip. A mistyped id suggests the nearest one.
ProblemRef find_problem(const std::string& id_or_path);

// The id without the folders that tell "abc300/a/test" from others of its name.
std::string own_name(const ProblemRef& ref);

bool is_plain_folder(const ProblemRef& ref);

// For work with no problem at all: a plain folder's rules, and one empty test as the model for others.
Package package_without_tests(const Overrides& overrides);

// Reads the package, its added tests and the overrides. It runs nothing.
Package load_package(const ProblemRef& ref);

}  // namespace judge
