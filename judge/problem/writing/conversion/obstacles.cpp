#include <algorithm>
#include "judge/model/error.hpp"
#include "judge/model/task_type.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/writing/conversion/parts.hpp"
#include "judge/problem/writing/conversion/programs.hpp"
#include "judge/problem/writing/conversion/solutions.hpp"
#include "judge/problem/writing/writer.hpp"

namespace judge {
namespace {

bool can_be_adapted(const PackageProgram& program, bool is_interactor) {
  if (program.protocol == Protocol::dmoj)
    return program.arguments == (is_interactor ? Strings{"{input}", "{output}", "{answer}"} : Strings());
  return program.arguments.empty() && (program.protocol <= Protocol::uoj);
}

bool any_test(const Package& package, bool (*has)(const TestCase&)) {
  return std::ranges::any_of(package.tests, has);
}

// The formats give a solution no other name, and put nothing before it.
bool can_be_included(const std::pair<const std::string, Grader>& grader) {
  return grader.second.preamble.empty() && (grader.first == "c" || grader.first == "cpp");
}

std::optional<std::string> obstacle(const Package& package, Dialect dialect) {
  const std::string_view task = package.task->name;
  const bool has_task = task == "batch" || task == "interactive" ||
                        (task == "multi-pass" && dialect != Dialect::legacy) ||
                        (task == "output-only" && is_current(dialect));
  if (!has_task) return fmt::format("is a {} problem", task == "output-only" ? "submit-answer" : task);
  if (dialect != Dialect::own && (!package.input_file.empty() || !package.output_file.empty()))
    return "uses named input or output files";
  if (package.checker && !can_be_adapted(*package.checker, false))
    return "has a checker in a protocol of its own judge";
  if (package.interactor && !can_be_adapted(*package.interactor, true))
    return "has an interactor in a protocol of its own judge";
  if (package.unbuffered) return "lets solutions do without flushing";
  if (!package.output_token.empty()) return "has a token that its grader prints";
  if (package.objective == Objective::minimum) return "asks for the lowest score";
  if (dialect == Dialect::domjudge && !(package.graders.empty() && package.included.empty()))
    return "has files that are compiled with each solution";
  if (!package.graders.empty() && std::ranges::none_of(package.graders, can_be_included))
    return "has a grader that changes or renames the solution";
  if (is_current(dialect)) return std::nullopt;
  if (any_test(package, [](const TestCase& test) { return !test.args.empty() || !test.files.empty(); }))
    return "gives solutions arguments or files";
  return std::nullopt;
}

void add_score_losses(const Package& package, Dialect dialect, Strings& losses) {
  if (const int scale = scale_for_whole_points(parts_of(package)); scale > 1 && is_current(dialect))
    losses.push_back(
        fmt::format("a group's points must be a whole number, so all are multiplied by {}", scale));
  if (package.gives_points && !package.groups[0].max_score)
    losses.emplace_back("a score below the jury's is no longer marked as partial");
  for (const Group& group : package.groups) {
    if (group.penalty > 0) losses.emplace_back("a failure on an extra test costs no points");
    if (!package.gives_points) continue;
    if (group.capped_by_required && !group.required.empty())
      losses.push_back(fmt::format(
          "the group {} is no longer capped by the percentages of those that it needs", group.name));
    if (is_all_or_nothing(group) && group.max_score > 0)
      losses.push_back(fmt::format("in the group {}, a part of a test's points counts as none", group.name));
  }
}

}  // namespace

bool is_in_dialect(const Package& package, Dialect dialect) {
  if (!package.format->is_icpc || dialect == Dialect::domjudge || has_own_comparer_flags(package))
    return false;
  const auto uses_testlib = [](const auto& program) {
    return program && program->protocol != Protocol::icpc;
  };
  if (uses_testlib(package.checker) || uses_testlib(package.interactor)) return false;
  return dialect != Dialect::legacy ||
         (package.legacy && package.passes == 1 && fs::exists(package.root / "problem_statement"));
}

void require_convertible(const Package& package, Dialect dialect) {
  const std::optional<std::string> cause = obstacle(package, dialect);
  if (!cause ||
      (is_in_dialect(package, dialect) && package.input_file.empty() && package.output_file.empty()))
    return;
  throw InputError("{} {}, which {} package cannot describe", package.ref.id, *cause,
                   dialect == Dialect::domjudge ? "a DOMjudge"
                   : dialect == Dialect::legacy ? "a legacy ICPC"
                                                : "an ICPC");
}

Strings lost_in_conversion(const Package& package, Dialect dialect) {
  Strings losses;
  if (is_in_dialect(package, dialect)) return losses;
  if (package.scored && dialect == Dialect::domjudge)
    losses.emplace_back("it has no scores, and a solution must pass every test");
  if (package.scored && dialect != Dialect::domjudge) add_score_losses(package, dialect, losses);
  if (any_test(package, [](const TestCase& test) { return test.time_share != 1 || test.memory_share != 1; }))
    losses.emplace_back("every test has the highest of the limits");
  if (!std::ranges::all_of(package.graders, can_be_included))
    losses.emplace_back("only the graders in C and C++ are kept");
  if (!package.defines.empty())
    losses.push_back(fmt::format("solutions are no longer compiled with -D{}", join(package.defines, " -D")));
  if (loses_labels(package, dialect))
    losses.emplace_back(fmt::format("the solutions in {} have lost their labels",
                                    dialect == Dialect::legacy ? "other_submissions" : "submissions/other"));
  if (package.generator || !package.recipe_generators.empty())
    losses.emplace_back("the generators are left out");
  if (!package.invalid_inputs.empty() || !package.invalid_outputs.empty() || !package.valid_outputs.empty())
    losses.emplace_back("the examples that test its validators are left out");
  if (!package.languages.empty() && !is_current(dialect))
    losses.emplace_back("it no longer says which languages are allowed");
  return losses;
}

}  // namespace judge
