#include <fmt/core.h>

#include "checkers/protocols/reports.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

constexpr int accepted_status = 42;
constexpr int rejected_status = 43;

Check with_score(Check check, const fs::path& folder, const TestCase& test) {
  const std::optional<std::string> score = read_feedback(folder / "score.txt");
  const std::optional<std::string> multiplier = read_feedback(folder / "score_multiplier.txt");
  if (score && multiplier) return {Verdict::JE, "wrote both score.txt and score_multiplier.txt"};
  if (score) {
    check.score = parse_number(*score);
    if (!check.score)
      return {Verdict::JE, fmt::format("wrote \"{}\" in score.txt, which is not a number", *score)};
  } else if (multiplier) {
    const std::optional<double> share = parse_number(*multiplier);
    if (!share || *share < 0 || *share > 1) {
      return {Verdict::JE,
              fmt::format("wrote \"{}\" in score_multiplier.txt, not a number from 0 to 1", *multiplier)};
    }
    if (!test.max_score) return {Verdict::JE, "wrote score_multiplier.txt for a test with no maximum score"};
    check.score = *share * *test.max_score;
  }
  return check;
}

Check read(const Report& report) {
  const auto& [program, test, run, folder, printed, check_jury] = report;
  const std::string for_team = read_feedback(folder / "teammessage.txt").value_or("");
  std::string for_jury = read_feedback(folder / "judgemessage.txt").value_or("");
  if (for_jury.empty() && run.exit_status != accepted_status) for_jury = trim(run.errors);
  Check check{.message = for_team.empty() ? for_jury : for_team,
              .judge_message = for_jury == for_team ? "" : for_jury};
  if (run.exit_status == accepted_status) return with_score(std::move(check), folder, test);
  check.verdict = run.exit_status == rejected_status ? Verdict::WA : Verdict::JE;
  if (check.verdict == Verdict::JE) {
    check.message = fmt::format("exited with status {}, which is neither {} nor {}{}{}", run.exit_status,
                                accepted_status, rejected_status, for_jury.empty() ? "" : ": ", for_jury);
  }
  return check;
}

}  // namespace

const Convention icpc_convention{.checker_arguments = {"{input}", "{answer}", "{folder}/"},
                                 .interactor_arguments = {"{input}", "{answer}", "{folder}/"},
                                 .read = read,
                                 .pipes_output = true,
                                 .sees_solution = true};

}  // namespace judge
