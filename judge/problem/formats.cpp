#include "judge/problem/formats.hpp"

#include <array>

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

PackageFormat format_of(const fs::path& root) {
  std::error_code ignored;
  const auto has = [&](const char* name) { return fs::exists(root / name, ignored); };
  if (has("problem.yaml")) return PackageFormat::icpc;
  if (has("problem.xml")) return PackageFormat::polygon;
  return has("data/secret") ? PackageFormat::icpc : PackageFormat::plain;
}

}  // namespace

Problem load_package(const fs::path& root) {
  const PackageFormat format = format_of(root);
  // A plain folder is often a working folder, so only the links among its tests matter.
  const Folder package =
      scan_folder(root, format == PackageFormat::plain ? OutsideLinks::skip_folders : OutsideLinks::refuse);
  Problem problem = format == PackageFormat::icpc      ? load_icpc(package)
                    : format == PackageFormat::polygon ? load_polygon(package)
                                                       : load_plain(package);
  problem.root = root;
  return problem;
}

fs::path package_root(const fs::path& unpacked) {
  if (format_of(unpacked) != PackageFormat::plain) return unpacked;
  const std::vector<fs::directory_entry> entries(fs::directory_iterator(unpacked), {});
  const bool is_wrapper = entries.size() == 1 && entries[0].is_directory() && !entries[0].is_symlink();
  return is_wrapper ? package_root(entries[0].path()) : unpacked;
}

Group scored_root() {
  return {.name = "", .aggregation = Group::Aggregation::sum, .max_score = 100, .stop_on_failure = false};
}

std::map<std::string, TestFiles> test_files_in(const Folder& folder) {
  static constexpr std::array<std::string_view, 5> suffixes{".in", ".ans", ".out", ".yaml", ".ans.statement"};
  std::map<std::string, TestFiles> tests;
  for (const std::string& file : folder.files) {
    const std::string lower = lowercase(file);
    for (const std::string_view suffix : suffixes) {
      if (!lower.ends_with(suffix)) continue;
      tests[file.substr(0, file.size() - suffix.size())].emplace(suffix, folder.path / file);
    }
  }
  return tests;
}

}  // namespace judge
