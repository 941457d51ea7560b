#include "checkers/protocols/reports.hpp"

#include <cmath>

#include "judge/os/files.hpp"

namespace judge {

Check with_share(double share, const std::string& message, const Report& report) {
  constexpr double slack = 1e-9;
  if (share < 0 || share > 1 + slack)
    return {Verdict::JE, fmt::format("gave {} times the test's points: {}", share, message)};
  Check check{.message = message, .judge_message = message};
  if (share >= 1 - slack) return check;
  const double worth = report.test.max_score.value_or(1);
  if (share == 0 || report.program.pass_fail) {
    check.verdict = Verdict::WA;
  } else if (worth == 0) {
    check.verdict = Verdict::PA;
    check.share = share;
  } else {
    check.score = report.program.whole_points ? std::floor(share * worth + slack) : share * worth;
  }
  return check;
}

Check failed_with_status(const Report& report) {
  const std::string_view errors = trim(report.run.errors);
  return {.verdict = Verdict::JE,
          .message = fmt::format("exited with status {}{}{}", report.run.exit_status,
                                 errors.empty() ? "" : ": ", errors),
          .judge_message = std::string(errors)};
}

std::optional<std::string> read_feedback(const fs::path& file) {
  std::error_code missing;
  if (!fs::is_regular_file(file, missing)) return std::nullopt;
  return std::string(trim(read_range(open_for_reading(file).get(), 0, 16 * KiB)));
}

}  // namespace judge
