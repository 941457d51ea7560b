#include <algorithm>

#include "judge/compile/package_languages.hpp"
#include "judge/model/error.hpp"
#include "judge/problem/formats/icpc/icpc.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/problem/reading/glob.hpp"
#include "judge/problem/reading/package_programs.hpp"

namespace judge {
namespace {

using Bound = Expectation::Bound;

std::optional<Expectation> folder_default(const std::string& folder, bool legacy) {
  if (folder == "accepted") return expect("AC", "");
  if (folder == "rejected") return expect("", "WA TLE RTE");
  if (folder == "brute_force") return expect("AC TLE RTE", "TLE RTE");
  if (folder == "partially_accepted") return Expectation{.partial = true};

  if (folder == "time_limit_exceeded") return expect(legacy ? "AC WA TLE" : "AC TLE", "TLE");
  if (folder == "run_time_error") return expect(legacy ? "" : "AC RTE", "RTE");
  if (folder != "wrong_answer") return std::nullopt;
  Expectation wrong = expect("AC WA", "WA");
  if (legacy) wrong.bound = Bound::none;
  return wrong;
}

std::vector<Verdict> read_verdicts(const Yaml& field) {
  std::vector<Verdict> verdicts;
  for (const std::string& name : field.words()) {
    const std::vector<Verdict> named = verdicts_named(name);
    if (named.empty()) field.fail(fmt::format("expected AC, WA, TLE or RTE, not \"{}\"", name));
    verdicts.append_range(named);
  }
  return verdicts;
}

std::pair<double, double> read_score_range(const Yaml& field) {
  const Strings ends = field.words();
  const bool well_formed =
      (ends.size() == 1 || ends.size() == 2) && parse_number(ends.front()) && parse_number(ends.back());
  if (!well_formed) field.fail("expected a number, or a list of two");
  return {*parse_number(ends.front()), *parse_number(ends.back())};
}

Expectation read_expectation(const Yaml& rule, Expectation expectation) {
  if (rule["permitted"]) expectation.permitted = read_verdicts(rule["permitted"]);
  if (rule["required"]) expectation.required = read_verdicts(rule["required"]);
  if (rule["permitted"] || rule["required"]) expectation.bound = implied_bound(expectation);
  if (rule["score"]) expectation.score = read_score_range(rule["score"]);
  expectation.message = rule["message"].text();
  const Yaml& use = rule["use_for_time_limit"];
  if (use.text() == "lower" || use.text() == "upper") {
    expectation.bound = use.text() == "lower" ? Bound::lower : Bound::upper;
  } else if (use && !use.flag()) {
    expectation.bound = Bound::none;
  }
  return expectation;
}

void apply_rule(const Yaml& rule, Solution& solution) {
  static const Strings own_keys = split_words(
      "language entrypoint authors model_solution permitted required score message use_for_time_limit");
  // A rule named after the folder replaces that folder's default; any other adds to it.
  if (rule.key() == solution.label && !solution.expectations.empty()) {
    solution.expectations[0] = read_expectation(rule, solution.expectations[0]);
  } else {
    solution.expectations.push_back(read_expectation(rule, {}));
  }
  for (const Yaml& field : rule.fields()) {
    if (std::ranges::contains(own_keys, field.key())) continue;
    if (!field.is_map()) field.fail("unknown key");
    solution.expectations.push_back(read_expectation(field, {.tests = field.key()}));
  }
  if (const Yaml& language = rule["language"]) {
    solution.program.language = language_of_icpc_code(language.text());
  }
  solution.program.entry = rule["entrypoint"].text(solution.program.entry);
}

}  // namespace

void load_icpc_solutions(const Folder& submissions, Package& package) {
  const Yaml rules = read_yaml(submissions, "submissions.yaml", package);
  int best_rank = 0;
  for (const Folder& folder : submissions.folders) {
    for (const PackageProgram& program : programs_in(folder)) {
      Solution solution{.program = program, .label = folder.name, .accepted = folder.name == "accepted"};
      solution.program.name = folder.name + "/" + program.name;
      if (const auto expected = folder_default(folder.name, package.legacy))
        solution.expectations = {*expected};
      int rank = solution.accepted ? 1 + reference_rank(program) : 0;
      for (const Yaml& rule : rules.fields()) {
        if (!glob_matches(rule.key(), solution.program.name)) continue;
        apply_rule(rule, solution);
        if (rule["model_solution"].flag()) rank += best_reference_rank + 2;
      }
      if (rank > best_rank) package.reference = solution.program;
      best_rank = std::max(best_rank, rank);
      package.solutions.push_back(std::move(solution));
    }
  }
  for (const Yaml& rule : rules.fields()) {
    const auto matches = [&](const Solution& solution) {
      return glob_matches(rule.key(), solution.program.name);
    };
    if (std::ranges::none_of(package.solutions, matches)) {
      package.notes.push_back(fmt::format("submissions.yaml: {} matches no solution", rule.key()));
    }
  }
}

}  // namespace judge
