#pragma once

#include "judge/model/package.hpp"
#include "judge/os/yaml.hpp"
#include "judge/problem/reading/source_tree.hpp"

namespace judge {

// A test case, a batch or the whole of init.yml. What it does not set comes from the one above it.
struct DmojNode {
  const Yaml& own;
  const DmojNode* above = nullptr;

  const Yaml& operator[](std::string_view key) const {
    return own.has(key) || above == nullptr ? own[key] : (*above)[key];
  }
};

// The list of test cases that init.yml would hold, from the names in the archive.
Yaml match_dmoj_cases(const Yaml& settings, const Folder& archive, const fs::path& file);

// A generator, checker or interactor, given as a file or a list of them.
PackageProgram dmoj_program(const Yaml& files, const Yaml& language, const Yaml& flags, SourceTree& sources);

// The grader or the interactor, if there is one.
void load_dmoj_task(const Yaml& settings, const Folder& tree, SourceTree& sources, Package& package);

// Sets the problem's checker, and the test's arguments for it.
void load_dmoj_checker(const Yaml& checker, const Folder& tree, SourceTree& sources, TestCase& test,
                       Package& package);

void load_dmoj_solutions(const Folder& tree, SourceTree& sources, Package& package);

}  // namespace judge
