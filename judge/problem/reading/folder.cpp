#include "judge/problem/reading/folder.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/model/text.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

constexpr int max_depth = 24;

// Links can make a few folders stand for millions.
constexpr int max_linked_folders = 2000;
constexpr int max_entries = 500'000;

bool leads_outside(const fs::path& path, const fs::path& root) {
  std::error_code broken;
  fs::path target = fs::canonical(path, broken);
  if (broken) target = fs::weakly_canonical(path.parent_path() / fs::read_symlink(path), broken);
  const fs::path within = target.lexically_relative(fs::canonical(root));
  return within.empty() || *within.begin() == "..";
}

class Scanner {
 public:
  Scanner(const fs::path& root, OutsideLinks outside_links, bool descends)
      : root_(root),
        refuses_(outside_links == OutsideLinks::refuse),
        follows_links_(outside_links != OutsideLinks::skip_folders),
        descends_(descends) {}

  Folder run() {
    try {
      return scan(root_, 0);
    } catch (const fs::filesystem_error& error) {
      throw InputError("{}: {}", (error.path1().empty() ? root_ : error.path1()).string(),
                       error.code().message());
    }
  }

 private:
  Folder scan(const fs::path& path, int depth) {
    if (depth > max_depth) throw InputError("{}: folders nest too deeply; is a link a loop?", path.string());
    Folder folder{path.filename(), path};
    if (depth > 0 && !descends_) return folder;
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
      const fs::path name = entry.path().filename();
      if (is_clutter(name) || name == "__pycache__") continue;
      count(entry);
      if (entry.is_symlink() && refuses_) refuse_link_outside(entry.path(), root_);
      const bool is_left_out =
          entry.is_symlink() && follows_links_ && !refuses_ && leads_outside(entry.path(), root_);
      if (is_left_out || !entry.exists()) {
        folder.broken_links.push_back(name);
      } else if (entry.is_regular_file()) {
        folder.files.emplace(name, entry.path());
      } else if (entry.is_directory() && (follows_links_ || !descends_ || !entry.is_symlink())) {
        folder.folders.push_back(scan(entry.path(), depth + 1));
      }
    }
    std::ranges::sort(folder.folders, {}, &Folder::name);
    return folder;
  }

  void count(const fs::directory_entry& entry) {
    if (++entries_ > max_entries)
      throw InputError("{} holds more than the limit of {} files", root_.string(), max_entries);
    if (follows_links_ && entry.is_symlink() && entry.is_directory() &&
        ++linked_folders_ > max_linked_folders) {
      throw InputError("{}: its links lead through more than the limit of {} folders", root_.string(),
                       max_linked_folders);
    }
  }

  const fs::path& root_;
  bool refuses_;
  bool follows_links_;
  bool descends_;
  int entries_ = 0;
  int linked_folders_ = 0;
};

[[noreturn]] void refuse_two_spellings(const fs::path& one, const fs::path& other, const std::string& name) {
  throw InputError("both {} and {} could be {}; keep one", one.string(), other.filename().string(), name);
}

}  // namespace

const Folder& Folder::operator[](const std::string& child) const {
  static const Folder none;
  const auto found = std::ranges::lower_bound(folders, child, {}, &Folder::name);
  return found != folders.end() && found->name == child ? *found : none;
}

const Folder& Folder::below(const fs::path& relative) const {
  const Folder* folder = this;
  for (const fs::path& part : relative.lexically_normal()) {
    if (part != "." && !part.empty()) folder = &(*folder)[part];
  }
  return *folder;
}

std::optional<fs::path> Folder::find(const fs::path& relative) const {
  const Folder& folder = below(relative.parent_path());
  const auto file = folder.files.find(relative.filename());
  return file == folder.files.end() ? std::nullopt : std::optional(file->second);
}

std::map<std::string, fs::path> Folder::all_files() const {
  std::map<std::string, fs::path> all = files;
  for (const Folder& folder : folders) {
    for (auto& [relative, file] : folder.all_files())
      all.emplace(folder.name + "/" + relative, std::move(file));
  }
  return all;
}

bool Folder::has_spelling_of(const std::string& file) const {
  return std::ranges::any_of(files, [&](const auto& other) { return is_spelling_of(other.first, file); });
}

bool Folder::has_file_with(const std::string& file, std::string_view words) const {
  return std::ranges::any_of(files, [&](const auto& other) {
    if (!is_spelling_of(other.first, file)) return false;
    std::string text = read_range(open_for_reading(other.second).get(), 0, 64 * KiB);
    std::erase(text, '\0');  // so that UTF-16 is recognised, and then refused as that
    return std::ranges::any_of(split_words(words), [&](const auto& word) { return text.contains(word); });
  });
}

void Folder::respell(const Strings& names) {
  for (const std::string& right : names) {
    const auto is_misspelt = [&](const std::string& other) {
      return other != right && is_spelling_of(other, right);
    };
    // A file is never meant for a folder, whose name has no extension.
    if (!right.contains('.')) {
      for (Folder& folder : folders) {
        if (!is_misspelt(folder.name)) continue;
        if (const auto twin = std::ranges::find(folders, right, &Folder::name); twin != folders.end())
          refuse_two_spellings(twin->path, folder.path, right);
        folder.name = right;
      }
      continue;
    }
    for (auto file = files.begin(); file != files.end();) {
      if (!is_misspelt(file->first)) {
        ++file;
        continue;
      }
      if (const auto [twin, is_new] = files.emplace(right, file->second); !is_new)
        refuse_two_spellings(twin->second, file->second, right);
      file = files.erase(file);
    }
  }
  std::ranges::sort(folders, {}, &Folder::name);
}

bool is_spelling_of(const std::string& name, const std::string& right_name) {
  // Most names in a package are those of tests, and this turns them away quickly.
  if (name.empty() || (name[0] | 0x20) != (right_name[0] | 0x20)) return false;
  const auto loose = [](std::string text) {
    text = lowercase(text);
    if (text.ends_with(".txt")) text.resize(text.size() - 4);  // as Notepad saves it
    text = replace_all(replace_all(text, ".yml", ".yaml"), ".yaml.yaml", ".yaml");
    std::erase_if(text, [](char c) { return c == '-' || c == '_'; });
    return text;
  };
  return loose(name) == loose(right_name);
}

Folder scan_folder(const fs::path& root, OutsideLinks outside_links) {
  return Scanner(root, outside_links, true).run();
}

Folder scan_top(const fs::path& root) { return Scanner(root, OutsideLinks::skip_folders, false).run(); }

Folder scan_package(const fs::path& root, const Strings& settings_files) {
  Folder tree = scan_folder(root, OutsideLinks::leave_out);
  tree.respell(settings_files);
  return tree;
}

void refuse_link_outside(const fs::path& path, const fs::path& root) {
  if (leads_outside(path, root)) {
    throw InputError("{}: this link leads outside the package; put a copy of its target there",
                     path.string());
  }
}

std::string extension_of(const fs::path& file) { return lowercase(file.extension().native()); }

}  // namespace judge
