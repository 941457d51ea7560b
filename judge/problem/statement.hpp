#pragma once

#include <string>
#include <vector>

#include "judge/model/package.hpp"

namespace judge {

struct Sample {
  std::string input;
  std::string output;
  std::string interaction;  // if set, shown in place of the other two
};

struct Statement {
  std::string language;
  Strings languages;  // all that the package has
  std::string title;
  std::string markdown;  // with $...$ formulas; empty if the file is neither Markdown nor text
  fs::path file;         // images are relative to its folder; empty if the package has no statement
  std::vector<Sample> samples;
  std::string note;  // why a LaTeX statement is shown as its source
};

// An empty language means English, or else the first that there is. A missing one is an InputError.
Statement load_statement(const Package& package, const std::string& language);

}  // namespace judge
