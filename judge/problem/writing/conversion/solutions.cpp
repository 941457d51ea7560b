#include "judge/problem/writing/conversion/solutions.hpp"

#include <algorithm>

#include "judge/compile/language.hpp"
#include "judge/os/files.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/writing/conversion/programs.hpp"
#include "judge/problem/writing/writer.hpp"
#include "judge/task/programs.hpp"

namespace judge {
namespace {

std::string folder_for(const Package& package, const Solution& solution, Dialect dialect) {
  static const std::map<std::string, std::string> folders{
      {"rejected", "rejected"},
      {"wrong-answer", "wrong_answer"},
      {"presentation-error", "wrong_answer"},
      {"time-limit-exceeded", "time_limit_exceeded"},
      {"memory-limit-exceeded", "run_time_error"},
      {"time-limit-exceeded-or-memory-limit-exceeded", "brute_force"}};
  static const Strings failures =
      split_words("incorrect time_limit memory_limit runtime_error time_limit_and_runtime_error");
  if (solution.accepted) return "accepted";
  if (is_current(dialect) && std::ranges::contains(failures, solution.label)) return "rejected";
  const std::string folder = package.format->is_icpc            ? solution.label
                             : folders.contains(solution.label) ? folders.at(solution.label)
                                                                : "other";
  // There, one that earns any points counts as accepted.
  const bool would_be_misjudged =
      dialect == Dialect::legacy && package.scored && folder != "partially_accepted";
  return would_be_misjudged || (dialect == Dialect::domjudge && folder == "partially_accepted") ? "other"
                                                                                                : folder;
}

// Its grader is left out.
bool cannot_be_built(const Package& package, const PackageProgram& solution) {
  const Language* language = language_of_file(solution.entry.empty() ? solution.name : solution.entry);
  return language != nullptr && package.graders.contains(language->icpc) && !keeps_grader(language->icpc);
}

}  // namespace

bool loses_labels(const Package& package, Dialect dialect) {
  return std::ranges::any_of(package.solutions, [&](const Solution& solution) {
    return !solution.expectations.empty() && folder_for(package, solution, dialect) == "other";
  });
}

void write_solutions(const Package& package, Dialect dialect, const fs::path& submissions) {
  for (const Solution& solution : package.solutions) {
    const PackageProgram& program = solution.program;
    const std::string label = folder_for(package, solution, dialect);
    // problemtools takes a folder that it does not know for an error.
    const fs::path folder = label == "other" && dialect == Dialect::legacy ? "../other_submissions" : label;
    if (cannot_be_built(package, program)) continue;
    make_folders(submissions);
    const std::string own = portable_name(fs::path(program.name).filename());
    std::string name = own;
    for (int number = 2; fs::exists(submissions / folder / name); ++number)
      name = fmt::format("{}-{}", number, own);
    if (program.files.size() + program.headers.size() == 1) {
      make_folders(submissions / folder);
      write_file(submissions / folder / name, read_as_written(package, program).files[0].bytes);
    } else {
      write_program(package, program, submissions / folder / name);
    }
    if (is_current(dialect) && solution.accepted && package.reference &&
        package.reference->name == program.name)
      write_yaml(submissions / "submissions.yaml", {{folder / name, YamlFields{{"model_solution", true}}}});
  }
}

}  // namespace judge
