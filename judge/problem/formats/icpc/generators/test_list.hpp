#pragma once

#include "judge/model/package.hpp"
#include "judge/problem/reading/source_tree.hpp"

namespace judge {

// The tests that an ICPC package has its generators make.
struct TestList {
  // A file's contents, or where they are.
  using Contents = std::variant<std::string, fs::path>;

  struct Entry {
    std::string name;  // below data/, without an extension
    Recipe recipe = {};
    std::map<std::string, Contents> files = {};  // by extension: those that are given as they are
  };

  std::vector<Entry> tests;
  std::map<std::string, Contents> other_files;  // by their paths below data/
  std::optional<std::string> solution;          // for tests that are not listed; empty means the reference
  std::map<std::string, PackageProgram> programs;
};

// BAPCtools' generators/generators.yaml.
TestList read_generators_yaml(const Folder& tree, const Package& package);

// generators/script.txt, in the form of Polygon's scripts.
TestList read_generator_script(const Folder& tree);

}  // namespace judge
