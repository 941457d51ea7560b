#pragma once

#include "judge/model/problem.hpp"

namespace judge {

// How the user's own sources are built.
struct SourceSettings {
  std::string language;
  Strings usual_languages;  // if none is named, the first of these that takes the file's extension
  std::vector<fs::path> include_folders;
  Strings defines;

  // Adds these after its own, but for a macro that it defines already. Each throws InputError on a bad one.
  void add_include_folder(const fs::path& folder, std::string_view origin);
  void add_define(const std::string& define, std::string_view origin);
};

// What the judge.yaml files say.
struct Workspace {
  SourceSettings source;
  Overrides overrides;
  fs::path source_template;
};

constexpr const char* workspace_file = "judge.yaml";

// Reads the one in `first_folder`, if that is given, then those in the working folder and above it. An
// earlier one has its way over a later one, and `given` over all.
Workspace read_workspace(Workspace given = {}, const fs::path& first_folder = {});

}  // namespace judge
