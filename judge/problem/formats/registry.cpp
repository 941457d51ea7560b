#include <algorithm>

#include "judge/problem/formats/format.hpp"
#include "judge/task/task_types.hpp"

namespace judge {

// Of two that fit equally, the earlier is read.
extern const Format icpc_format, polygon_format, cms_format, tps_format, dmoj_format, uoj_format,
    library_checker_format, foreign_format, hydro_format, plain_format;
constexpr const Format* formats[] = {
    &icpc_format, &polygon_format,         &cms_format,     &tps_format,   &dmoj_format,
    &uoj_format,  &library_checker_format, &foreign_format, &hydro_format, &plain_format};

bool is_package(const Folder& top) {
  return std::ranges::any_of(formats,
                             [&](const Format* format) { return format->detect(top) > Fit::any_folder; });
}

Package read_package(const fs::path& root) {
  const Folder top = scan_top(root);
  Package package;
  Fit best = Fit::none;
  for (const Format* format : formats) {
    const Fit fit = best == Fit::complete ? Fit::none : format->detect(top);
    if (fit > best) std::tie(best, package.format) = std::pair(fit, format);
  }
  package.root = root;
  package.task = &task_type("batch");
  package.groups = {Group{}};
  package.format->load(package);
  return package;
}

fs::path package_root(const fs::path& unpacked) {
  const Folder top = scan_top(unpacked);
  const bool is_wrapper =
      top.files.empty() && top.folders.size() == 1 && !fs::is_symlink(top.folders[0].path);
  return is_wrapper && !is_package(top) ? package_root(top.folders[0].path) : unpacked;
}

}  // namespace judge
