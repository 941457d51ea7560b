#include "judge/problem/overrides.hpp"

#include "judge/model/error.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/package_programs.hpp"

namespace judge {
namespace {

constexpr double default_tolerance = 1e-6;

PackageProgram checker_from(const fs::path& source) {
  const bool uses_testlib = read_file(source, 64 * MiB).find("testlib.h") != std::string::npos;
  Folder beside{.name = "", .path = source.parent_path(), .files = {}, .folders = {}};
  for (const fs::directory_entry& entry : fs::directory_iterator(beside.path)) {
    if (entry.is_regular_file()) beside.files.insert(entry.path().filename());
  }
  PackageProgram checker = file_program(beside, source.filename());
  checker.protocol = uses_testlib ? Protocol::testlib : Protocol::icpc;
  return checker;
}

Strings comparer_flags(const std::string& comparer, std::optional<double> tolerance) {
  if (comparer == "lines" || comparer == "exact") {
    if (tolerance) throw InputError("the {} comparer takes no tolerance", comparer);
    return {comparer, "case_sensitive"};
  }
  if (comparer != "tokens" && comparer != "float") {
    throw InputError("the checker \"{}\" is not tokens, lines, exact, float or a source file", comparer);
  }
  if (comparer == "tokens" && !tolerance) return {"case_sensitive"};
  return {"case_sensitive", "float_tolerance", fmt::format("{}", tolerance.value_or(default_tolerance))};
}

}  // namespace

void apply_overrides(const Overrides& overrides, Problem& problem) {
  if (overrides.time) problem.timing.derived = false;
  problem.limits.time = overrides.time.value_or(problem.limits.time);
  problem.limits.memory = overrides.memory.value_or(problem.limits.memory);
  problem.limits.output = overrides.output.value_or(problem.limits.output);
  if (overrides.checker.empty() && !overrides.tolerance) return;
  if (problem.interactor)
    throw InputError("{} is interactive, so its checker cannot be replaced", problem.ref.id);

  const bool is_program = overrides.checker.starts_with('/');
  if (overrides.tolerance && (is_program || (overrides.checker.empty() && problem.checker))) {
    throw InputError("a tolerance applies only to the built-in comparer, and {} has a checker",
                     problem.ref.id);
  }
  problem.checker = is_program ? std::optional(checker_from(overrides.checker)) : std::nullopt;
  const std::string comparer = overrides.checker.empty() ? "float" : overrides.checker;
  const Strings flags = is_program ? Strings{} : comparer_flags(comparer, overrides.tolerance);
  for (TestCase& test : problem.tests) test.checker_args = flags;
}

}  // namespace judge
