#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "judge/model/text.hpp"

namespace judge {

namespace fs = std::filesystem;

// A package's files, listed once. Loaders find files only through this, so none can name one outside.
struct Folder {
  std::string name;
  fs::path path;
  std::map<std::string, fs::path> files = {};  // by name
  std::vector<Folder> folders = {};            // sorted by name
  Strings broken_links = {};

  bool empty() const { return files.empty() && folders.empty(); }
  const Folder& operator[](const std::string& child) const;  // an empty one if there is none
  std::optional<fs::path> find(const fs::path& relative) const;
  const Folder& below(const fs::path& relative) const;  // an empty one if there is none
  std::map<std::string, fs::path> all_files() const;    // by relative name, at any depth

  bool has_spelling_of(const std::string& file) const;
  // Whether the start of that file has one of these blank-separated words in it.
  bool has_file_with(const std::string& file, std::string_view words) const;

  // Lists each file and folder that is one of these names, as people misspell them, under the right name.
  void respell(const Strings& names);
};

// "PROBLEM.YML" and "problem.yaml.txt" are spellings of "problem.yaml".
bool is_spelling_of(const std::string& name, const std::string& right_name);

// `skip_folders` enters no linked folder, and leaves the links to files for the caller to check.
// `leave_out` takes a link that leads outside for a broken one.
enum class OutsideLinks { refuse, leave_out, skip_folders };

// Leaves out clutter, and whatever is neither a file nor a folder.
Folder scan_folder(const fs::path& root, OutsideLinks outside_links);
// The same for the files directly in the folder, with its subfolders listed as empty.
Folder scan_top(const fs::path& root);
// For formats whose authors link to logos and tools that judging does not need.
Folder scan_package(const fs::path& root, const Strings& settings_files);
void refuse_link_outside(const fs::path& path, const fs::path& root);

std::string extension_of(const fs::path& file);  // in lower case, with the dot

}  // namespace judge
