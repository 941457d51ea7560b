#pragma once

#include "judge/model/package.hpp"
#include "judge/problem/reading/source_tree.hpp"

namespace judge {

// A subtask as gen/GEN or gen/cases.gen states it.
struct CmsSubtask {
  std::string name;
  double points = 100;
  std::vector<size_t> tests = {};  // its own, by number
  Strings dependencies = {};       // whose tests it has too; "*" means all
  std::optional<Validation> validation = {};
};

struct CmsPlan {
  std::vector<Recipe> recipes;  // one a test
  std::vector<CmsSubtask> subtasks;
  bool states_subtasks = false;  // otherwise there is one, with every test
};

// Also gives the package its generators and validators. With neither file, the tests are those in input/.
CmsPlan read_cms_plan(const Folder& tree, SourceTree& sources, Package& package);

// The solutions in sol/, with task-maker's @check comments as their labels.
void load_cms_solutions(SourceTree& sources, Package& package);

}  // namespace judge
