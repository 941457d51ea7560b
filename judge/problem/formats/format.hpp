#pragma once

#include "judge/model/package.hpp"
#include "judge/model/task_type.hpp"
#include "judge/problem/reading/folder.hpp"

namespace judge {

// Holds the settings that a format has no place for.
constexpr const char* local_settings_file = "local-judge.yaml";

// How well a folder fits a format. A problem may be kept in several at once, and the best fit is read.
enum class Fit { none, any_folder, some_signs, own_mark, complete };

// A way of laying a problem out on the disk. Each folder here defines one, and registry.cpp lists them.
struct Format {
  Fit (*detect)(const Folder& top);

  // Fills in a package that has its `root` and is a pass-fail batch problem so far.
  void (*load)(Package& package);

  // The files to copy when it is imported, under their right names. A bare format has none.
  Folder (*scan)(const fs::path& root) = nullptr;

  bool is_icpc = false;  // and so is exported as a copy
  // It states no limits, checker or solutions, and is imported with the user's flags for them.
  bool is_bare = false;
  bool lacks_limits = false;    // they are kept on its site, so an import takes them from the user's flags
  bool needs_solution = false;  // an accepted one, to pass `verify`
  std::string (*to_markdown)(const Package&, const std::string& text,
                             const std::string& language) = nullptr;  // if its statements have macros
};

// Whether something directly in the folder says that it is a problem, in any judge's format.
bool is_package(const Folder& top);

// Reads all but the package's `ref`, and adds no tests of the user's.
Package read_package(const fs::path& root);

// As from a plain folder that holds one empty test.
Package bare_package();

// The folder in an unpacked archive where the package starts.
fs::path package_root(const fs::path& unpacked);

}  // namespace judge
