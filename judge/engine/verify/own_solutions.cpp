#include "judge/engine/verify/own_solutions.hpp"

#include <algorithm>

#include "judge/engine/verify/assessment.hpp"
#include "judge/model/error.hpp"
#include "judge/model/judging.hpp"
#include "judge/model/task_type.hpp"
#include "judge/problem/reading/folder.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

bool is_made_of_outputs(const Source& source) {
  return std::ranges::any_of(source.files,
                             [](const NamedFile& file) { return extension_of(file.name) == ".out"; });
}

// Why the solution cannot be held to a label, if that is so.
std::optional<std::string> obstacle(const Package& package, const OwnSolution& solution) {
  if (solution.expectations.empty()) return fmt::format("\"{}\" names no verdict to expect", solution.label);
  if (solution.source.is_outputs) return std::nullopt;
  if (auto cause = language_obstacle(solution.source)) return cause;
  try {
    with_included_files(package, solution.source, language_of(solution.source)->id);
  } catch (const InputError& error) {
    return error.what();
  }
  return std::nullopt;
}

}  // namespace

std::vector<OwnSolution> read_own_solutions(const Package& package, Strings& skipped) {
  std::vector<OwnSolution> solutions;
  for (const Solution& listed : package.solutions) {
    Source source = read_program(package, listed.program);
    if (package.task->takes_outputs && is_made_of_outputs(source)) source.is_outputs = true;
    OwnSolution solution{with_source_tags(listed, source, package), std::move(source)};
    if (const std::optional<std::string> cause = obstacle(package, solution)) {
      skipped.push_back(listed.program.name + ": " + *cause);
    } else {
      solutions.push_back(std::move(solution));
    }
  }
  return solutions;
}

}  // namespace judge
