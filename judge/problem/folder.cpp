#include "judge/problem/folder.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

constexpr int max_depth = 24;

Folder scan(const fs::path& path, const fs::path& root, OutsideLinks outside_links, int depth) {
  if (depth > max_depth) throw InputError("{}: folders nest too deeply; is a link a loop?", path.string());
  Folder folder{path.filename(), path, {}, {}};
  for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
    const fs::path name = entry.path().filename();
    if (is_clutter(name) || name == "__pycache__") continue;
    if (entry.is_symlink() && outside_links == OutsideLinks::refuse) refuse_link_outside(entry.path(), root);
    if (entry.is_regular_file()) {
      folder.files.insert(name);
    } else if (entry.is_directory() && (outside_links == OutsideLinks::refuse || !entry.is_symlink())) {
      folder.folders.push_back(scan(entry.path(), root, outside_links, depth + 1));
    }
  }
  std::ranges::sort(folder.folders, {}, &Folder::name);
  return folder;
}

}  // namespace

const Folder& Folder::operator[](const std::string& child) const {
  static const Folder none;
  const auto found = std::ranges::lower_bound(folders, child, {}, &Folder::name);
  return found != folders.end() && found->name == child ? *found : none;
}

std::optional<fs::path> Folder::find(const fs::path& relative) const {
  const Folder* folder = this;
  for (const fs::path& part : relative.parent_path()) folder = &(*folder)[part];
  if (!folder->files.contains(relative.filename())) return std::nullopt;
  return path / relative;
}

std::vector<fs::path> Folder::all_files() const {
  std::vector<fs::path> all(files.begin(), files.end());
  for (const Folder& folder : folders) {
    for (const fs::path& file : folder.all_files()) all.push_back(folder.name / file);
  }
  return all;
}

Folder scan_folder(const fs::path& root, OutsideLinks outside_links) {
  try {
    return scan(root, root, outside_links, 0);
  } catch (const fs::filesystem_error& error) {
    throw InputError("{}: {}", (error.path1().empty() ? root : error.path1()).string(),
                     error.code().message());
  }
}

void refuse_link_outside(const fs::path& path, const fs::path& root) {
  std::error_code broken;
  fs::path target = fs::canonical(path, broken);
  if (broken) target = fs::weakly_canonical(path.parent_path() / fs::read_symlink(path), broken);
  const fs::path within = target.lexically_relative(fs::canonical(root));
  if (within.empty() || *within.begin() == "..") {
    throw InputError("{}: this link leads outside the package; put a copy of its target there",
                     path.string());
  }
}

std::string extension_of(const fs::path& file) { return lowercase(file.extension().native()); }

}  // namespace judge
