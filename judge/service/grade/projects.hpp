#pragma once

#include "judge/service/grade/hand_ins.hpp"

namespace judge {

// One program among a person's files, with those of them that it needs.
struct Project {
  HandedFile main;
  Source source;
};

struct Projects {
  std::vector<Project> programs;
  std::vector<HandedFile> others;  // that hold no program, and are no part of one
  std::vector<LeftOut> unreadable;
};

// A file that is named after one of the problems is a program, even if another uses it.
Projects find_projects(const std::vector<HandedFile>& files, const Strings& problems);

}  // namespace judge
