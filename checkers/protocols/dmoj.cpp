#include "checkers/protocols/reports.hpp"

// DMOJ's bridged programs exit as testlib's do. Partial points are on a line of standard error, as "points 3"
// or, the COCI way, as "partial 1/2".
namespace judge {
namespace {

constexpr int partial_status = 7;

std::optional<double> partial_share(const Report& report) {
  for (const std::string_view line : split_lines(report.run.errors)) {
    const Strings words = split_words(replace_all(line, "/", " "));
    const std::optional<double> part = words.size() > 1 ? parse_number(words[1]) : std::nullopt;
    if (!part) continue;
    const double worth = report.test.max_score.value_or(0);
    if (words[0] == "points") return worth == 0 ? 1 : *part / worth;
    const std::optional<double> whole = words.size() == 3 ? parse_number(words[2]) : std::nullopt;
    if (words[0] == "partial" && whole > 0) return *part / whole.value_or(1);
  }
  return std::nullopt;
}

Check read(const Report& report) {
  const int status = report.run.exit_status;
  const std::string said(trim(report.printed.empty() ? report.run.errors : report.printed));
  if (status == partial_status) {
    const std::optional<double> share = partial_share(report);
    if (share == 0) return {.message = said, .score = 0, .judge_message = said};
    return share ? with_share(*share, said, report) : failed_with_status(report);
  }
  const bool has_ruled =
      status <= 2 && testlib::report_from_exit(status, report.run.errors).outcome != "fail";
  return has_ruled ? with_share(status == 0 ? 1 : 0, said, report) : failed_with_status(report);
}

}  // namespace

const Convention dmoj_convention{{"{input}", "{output}", "{answer}"}, {"{input}", "{answer}"}, read};

}  // namespace judge
