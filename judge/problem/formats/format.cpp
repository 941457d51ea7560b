#include "judge/problem/formats/format.hpp"

#include <algorithm>

#include "judge/model/error.hpp"
#include "judge/problem/formats/foreign/foreign.hpp"

namespace judge {
namespace {

bool has_file(const Folder& top, const std::string& name) {
  return std::ranges::any_of(top.files, [&](const auto& file) { return is_spelling_of(file.first, name); });
}

bool has_icpc_tests(const Folder& top) {
  std::error_code ignored;
  return !top["data"].name.empty() && fs::exists(top["data"].path / "secret", ignored);
}

}  // namespace

bool is_package(const Folder& top) {
  return has_file(top, "problem.yaml") || has_file(top, "problem.xml") || has_icpc_tests(top) ||
         foreign_mark(top);
}

Problem load_package(const fs::path& root) {
  const Folder top = scan_top(root);
  const bool has_metadata = has_file(top, "problem.yaml");
  const bool is_polygon = has_file(top, "problem.xml");
  // A problem may be kept in several formats at once, and Hydro too has a problem.yaml.
  if (!is_polygon && !(has_metadata && has_icpc_tests(top))) refuse_foreign(top);
  const bool is_icpc = has_metadata || (!is_polygon && has_icpc_tests(top));
  Problem problem = is_icpc ? load_icpc(root) : is_polygon ? load_polygon(root) : load_plain(root);
  problem.root = root;
  return problem;
}

fs::path package_root(const fs::path& unpacked) {
  const Folder top = scan_top(unpacked);
  const bool is_wrapper =
      top.files.empty() && top.folders.size() == 1 && !fs::is_symlink(top.folders[0].path);
  return is_wrapper && !is_package(top) ? package_root(top.folders[0].path) : unpacked;
}

Group scored_root() {
  return {.name = "", .aggregation = Group::Aggregation::sum, .max_score = 100, .stop_on_failure = false};
}

}  // namespace judge
