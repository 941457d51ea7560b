#include "judge/problem/derived_limit.hpp"

#include <fmt/core.h>

#include <algorithm>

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

DerivedLimit::DerivedLimit(const Package& package) : least_(package.timing.resolution) {
  Hash key;
  key.add(fmt::format("time limit {} {}", package.timing.accepted_margin, package.timing.resolution.count()));
  for (const auto& [name, value] : package.constants) key.add(name).add(value);
  std::vector<fs::path> files;
  for (const TestCase& test : package.tests) {
    if (test.added) continue;
    if (!test.input.empty()) files.push_back(test.input);
    if (test.input.empty()) key.add(test.recipe.command);
  }
  if (std::ranges::any_of(package.tests, &fs::path::empty, &TestCase::input)) {
    for (const auto& [name, generator] : package.recipe_generators)
      std::ranges::copy(generator.paths(), std::back_inserter(files));
  }
  for (const Solution& solution : package.solutions) {
    if (!sets_the_pace(solution, package)) continue;
    for (const auto& [name, path] : solution.program.files) files.push_back(path);
  }
  file_ = home_folder() / "time-limits" / key.add(digest_of_files(files)).hex();
}

fs::path DerivedLimit::file_for(bool provisional) const {
  return fs::path(file_).concat(provisional ? ".least" : "");
}

FileLock DerivedLimit::try_to_lock() const {
  const fs::path turn = fs::path(file_).concat(".lock");
  make_folders(turn);
  return FileLock(turn, FileLock::Mode::exclusive_if_free);
}

TimeLimit DerivedLimit::read() const {
  for (const bool provisional : {false, true}) {
    if (!fs::exists(file_for(provisional))) continue;
    const std::optional<double> seconds = parse_number(trim(read_file(file_for(provisional))));
    if (seconds > 0) return {from_seconds(*seconds), provisional};
  }
  return {least_, true};
}

void DerivedLimit::write(const TimeLimit& limit) const {
  replace_file(file_for(limit.is_provisional), fmt::format("{}\n", to_seconds(limit.time)));
}

}  // namespace judge
