#include "judge/problem/derived_limit.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "judge/os/files.hpp"
#include "judge/os/folders.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/fingerprint.hpp"
#include "judge/problem/reading/expectations.hpp"

namespace judge {

bool sets_the_pace(const Solution& solution, const TestCase& test) {
  return !test.added && bounds_time(solution, test, Expectation::Bound::lower);
}

bool sets_the_pace(const Solution& solution, const Package& package) {
  return std::ranges::any_of(package.tests,
                             [&](const TestCase& test) { return sets_the_pace(solution, test); });
}

DerivedLimit::DerivedLimit(const Package& package) {
  Hash key;
  key.add(fmt::format("time limit {} {}", package.timing.accepted_margin, package.timing.resolution.count()));
  for (const auto& [name, value] : package.constants) key.add(name).add(value);
  std::vector<fs::path> files;
  for (const TestCase& test : package.tests) {
    if (!test.added) files.push_back(test.input);
  }
  for (const Solution& solution : package.solutions) {
    if (!sets_the_pace(solution, package)) continue;
    for (const auto& [name, path] : solution.program.files) files.push_back(path);
  }
  file_ = home_folder() / "time-limits" / key.add(digest_of_files(files)).hex();
}

std::optional<Duration> DerivedLimit::read() const {
  if (!fs::exists(file_)) return std::nullopt;
  const std::optional<double> seconds = parse_number(trim(read_file(file_)));
  return seconds > 0 ? std::optional(from_seconds(*seconds)) : std::nullopt;
}

void DerivedLimit::write(Duration limit) const {
  make_folders(file_.parent_path());
  replace_file(file_, fmt::format("{}\n", to_seconds(limit)));
}

}  // namespace judge
