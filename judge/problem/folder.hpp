#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace judge {

namespace fs = std::filesystem;

// A package's files, listed once. Loaders find files only through this, so none can name one outside.
struct Folder {
  std::string name;
  fs::path path;
  std::set<std::string> files;
  std::vector<Folder> folders;  // sorted by name

  bool empty() const { return files.empty() && folders.empty(); }
  const Folder& operator[](const std::string& child) const;  // an empty one if there is none
  std::optional<fs::path> find(const fs::path& relative) const;
  std::vector<fs::path> all_files() const;  // relative, at any depth
};

// `skip_folders` enters no linked folder, and leaves the links to files for the caller to check.
enum class OutsideLinks { refuse, skip_folders };

// Leaves out clutter, and whatever is neither a file nor a folder.
Folder scan_folder(const fs::path& root, OutsideLinks outside_links);

void refuse_link_outside(const fs::path& path, const fs::path& root);

std::string extension_of(const fs::path& file);  // in lower case, with the dot

}  // namespace judge
