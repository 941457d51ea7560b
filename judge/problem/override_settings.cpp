#include "judge/problem/override_settings.hpp"

#include <algorithm>
#include <climits>
#include <cmath>

#include "checkers/comparer/comparison.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"

namespace judge {

namespace {

std::optional<Bytes> mebibytes(std::optional<double> value, std::string_view name) {
  if (!value) return std::nullopt;
  return static_cast<Bytes>(within(*value, 1, 1024 * 1024, name) * MiB);
}

std::string file_name(const std::string& given, std::string_view name) {
  if (given.empty() || (is_plain_file_name(given) && given.size() <= NAME_MAX)) return given;
  throw InputError("{} must be a file's name with no folder in it, not {}", name, given);
}

}  // namespace

Overrides OverrideSettings::checked(const fs::path& folder,
                                    const std::function<std::string(std::string_view key)>& name_of) const {
  Overrides set;
  if (time_limit) set.time = from_seconds(within(*time_limit, 0.001, 3600, name_of("time_limit")));
  set.memory = mebibytes(memory_limit, name_of("memory_limit"));
  set.output = mebibytes(output_limit, name_of("output_limit"));
  if (tolerance && (std::isnan(*tolerance) || *tolerance < 0 || *tolerance >= 1)) {
    throw InputError("{} must be at least 0 and less than 1{}", name_of("tolerance"),
                     *tolerance > 1 ? fmt::format("; did you mean {:g}?", 1 / *tolerance) : "");
  }
  set.tolerance = tolerance;
  set.ignore_case = ignore_case;
  const bool is_built_in = checker.empty() || std::ranges::contains(comparer_names, checker);
  std::error_code missing;
  if (!is_built_in && !fs::is_regular_file(folder / checker, missing))
    throw InputError("{} {} is neither a file nor one of {}", name_of("checker"), checker,
                     join(comparer_names, ", "));
  set.checker = is_built_in ? checker : fs::canonical(folder / checker).string();
  set.input_file = file_name(input_file, name_of("input_file"));
  set.output_file = file_name(output_file, name_of("output_file"));
  if (!interactor.empty()) set.interactor = fs::weakly_canonical(fs::absolute(folder / interactor));
  return set;
}

Overrides combined(Overrides first, const Overrides& second) {
  if (!first.time) first.time = second.time;
  if (!first.memory) first.memory = second.memory;
  if (!first.output) first.output = second.output;
  // These belong with one way of checking, and would not fit another.
  if (!first.interactor.empty()) return first;
  if (first.input_file.empty()) first.input_file = second.input_file;
  if (first.output_file.empty()) first.output_file = second.output_file;
  if (!first.checker.empty()) return first;
  first.interactor = second.interactor;
  if (!first.tolerance) first.checker = second.checker;
  if (!first.tolerance) first.tolerance = second.tolerance;
  first.ignore_case |= second.ignore_case;
  return first;
}

double within(double value, double least, double most, std::string_view name) {
  if (value >= least && value <= most) return value;
  throw InputError("{} must be from {} to {}", name, least, most);
}

}  // namespace judge
