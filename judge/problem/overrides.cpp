#include "judge/problem/overrides.hpp"

#include <algorithm>

#include "checkers/comparer/comparison.hpp"
#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/reading/package_programs.hpp"
#include "judge/task/task_types.hpp"

namespace judge {
namespace {

constexpr double default_tolerance = 1e-6;

PackageProgram checker_from(const fs::path& source) {
  const bool uses_testlib = read_file(source, 64 * MiB).contains("testlib.h");
  PackageProgram checker = file_program(scan_top(source.parent_path()), source.filename());
  checker.protocol = uses_testlib ? Protocol::testlib : Protocol::icpc;
  return checker;
}

// One that is written by hand for a site's problem exits with 0 or 1, as one that uses testlib does.
PackageProgram interactor_from(const fs::path& source) {
  PackageProgram interactor = checker_from(source);
  std::string text = read_file(source, 64 * MiB);
  for (const auto& [name, file] : interactor.files) {
    if (file != source && text.contains(name)) text += read_file(file, 64 * MiB);
  }
  std::string uses;
  for (const std::string_view line : split_lines(text)) {
    if (!lowercase(line).contains("seed") && !line.contains("mt19937")) uses.append(line) += '\n';
  }
  std::ranges::replace_if(uses, [](unsigned char c) { return std::isalnum(c) == 0; }, ' ');
  const Strings words = split_words(uses);
  if (!std::ranges::contains(words, "42") || !std::ranges::contains(words, "43"))
    interactor.protocol = Protocol::testlib;
  return interactor;
}

bool has(const Strings& flags, std::string_view flag) { return std::ranges::contains(flags, flag); }

// Changes what the user named, and keeps the rest of what the package says.
Strings comparer_flags(const Strings& own, const Overrides& set) {
  const std::string spacing = set.checker.empty() ? (has(own, "lines")   ? "lines"
                                                     : has(own, "exact") ? "exact"
                                                                         : "")
                                                  : set.checker;
  if (spacing == "lines" || spacing == "exact") {
    if (set.tolerance) throw InputError("the {} comparer takes no tolerance", spacing);
    return {spacing, set.ignore_case ? "ignore_case" : "case_sensitive"};
  }
  Strings flags;
  if (has(own, "case_sensitive") && !set.ignore_case) flags.emplace_back("case_sensitive");
  if (has(own, "space_change_sensitive") && set.checker.empty()) flags.emplace_back("space_change_sensitive");
  Strings tolerances;
  for (size_t i = 0; i + 1 < own.size() && set.checker != "tokens"; ++i) {
    if (own[i].starts_with("float_")) tolerances.insert(tolerances.end(), {own[i], own[i + 1]});
  }
  if (set.tolerance || (set.checker == "float" && tolerances.empty()))
    tolerances = {"float_tolerance", fmt::format("{}", set.tolerance.value_or(default_tolerance))};
  flags.append_range(tolerances);
  return flags;
}

void replace_checker(const Overrides& set, Package& package) {
  if (!package.task->has_answers)
    throw InputError("{} is {}, so its checker cannot be replaced", package.ref.id, package.task->name);
  const bool is_program = set.checker.starts_with('/');
  if ((set.tolerance || set.ignore_case) && (is_program || (set.checker.empty() && package.checker))) {
    throw InputError("{} applies only to the built-in comparer, and {} has a checker",
                     set.tolerance ? "a tolerance" : "--ignore-case", package.ref.id);
  }
  const auto replace_flags = [&](TestCase& test) {
    if (package.comparer_flags) test.checker_args = *package.comparer_flags;
    test.checker_args = is_program ? Strings{} : comparer_flags(test.checker_args, set);
  };
  std::ranges::for_each(package.tests, replace_flags);
  for (auto& [test, output] : package.valid_outputs) replace_flags(test);
  for (auto& [test, output] : package.invalid_outputs) replace_flags(test);
  package.checker = is_program ? std::optional(checker_from(set.checker)) : std::nullopt;
}

void make_interactive(const Overrides& set, Package& package) {
  if (!package.format->is_bare && !package.task->needs_interactor)
    throw InputError("{} is not interactive; only a plain folder can be made so", package.ref.id);
  package.task = &task_type("interactive");
  package.interactor = interactor_from(set.interactor);
  for (TestCase& test : package.tests) test.checker_args.clear();
}

void name_files(const Overrides& set, Package& package) {
  if (!set.input_file.empty()) package.input_file = set.input_file;
  if (!set.output_file.empty()) package.output_file = set.output_file;
  if (!package.task->has_answers)
    throw InputError("{} is {}, so its solutions cannot use named files", package.ref.id, package.task->name);
}

// A bare format has no solution to compute them with.
void require_answers(Package& package) {
  for (TestCase& test : package.tests) {
    if (!test.answer.empty()) continue;
    if (package.task->has_answers) {
      throw InputError(
          "{0} has no answer: expected one such as {1}.out or {1}.ans. If it is no test, call it input.txt",
          test.input.string(), fs::path(test.name).filename().string());
    }
    test.answer = "/dev/null";
  }
}

void check_comparer_flags(const Package& package) {
  const Strings* checked = nullptr;
  for (const TestCase& test : package.tests) {
    if (checked != nullptr && *checked == test.checker_args) continue;
    checked = &test.checker_args;
    try {
      const std::optional<double> relative = Comparison::from_flags(test.checker_args).relative_tolerance;
      if (relative > 1 && !package.ref.overrides.tolerance)
        throw InputError("a relative tolerance of {:g} accepts almost any number; is a minus sign missing?",
                         *relative);
    } catch (const std::exception& error) {
      throw InputError("{}, test {}: {}", package.ref.id, test.name, error.what());
    }
  }
}

}  // namespace

void apply_overrides(const Overrides& overrides, Package& package) {
  if (overrides.time) package.timing.derived = false;
  package.limits.time = overrides.time.value_or(package.limits.time);
  package.limits.memory = overrides.memory.value_or(package.limits.memory);
  package.limits.output = overrides.output.value_or(package.limits.output);
  for (TestCase& test : package.tests) {
    if (overrides.time) test.time_share = 1;
    if (overrides.memory) test.memory_share = 1;
  }
  if (!overrides.interactor.empty()) make_interactive(overrides, package);
  if (package.format->is_bare) require_answers(package);
  if (!overrides.input_file.empty() || !overrides.output_file.empty()) name_files(overrides, package);
  if (!overrides.checker.empty() || overrides.tolerance || overrides.ignore_case)
    replace_checker(overrides, package);
  if (!package.checker && package.task->has_answers) check_comparer_flags(package);
}

}  // namespace judge
