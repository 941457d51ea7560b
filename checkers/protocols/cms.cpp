#include "checkers/protocols/reports.hpp"

// The share of the points is on standard output. The first line of standard error is for the contestant, and
// the rest for the jury.
namespace judge {
namespace {

std::string translated(std::string_view line) {
  if (line == "translate:wrong") return "the output is not right";
  if (line == "translate:partial") return "the output is partly right";
  return line == "translate:success" ? "" : std::string(line);
}

Check read(const Report& report) {
  if (report.run.exit_status != 0) return failed_with_status(report);
  const std::string_view first = trim(std::string_view(report.printed).substr(0, report.printed.find('\n')));
  const std::optional<double> share = parse_number(first);
  if (!share)
    return {Verdict::JE, fmt::format("printed \"{}\", and not a number from 0 to 1", shorten(first, 60))};
  const std::string_view errors = trim(report.run.errors);
  const size_t line_end = std::min(errors.find('\n'), errors.size());
  Check check = with_share(*share, translated(trim(errors.substr(0, line_end))), report);
  check.judge_message = trim(errors.substr(line_end));
  if (!check.judge_message.empty())
    check.message += (check.message.empty() ? "" : ": ") + check.judge_message;
  return check;
}

}  // namespace

const Convention cms_convention{{"{input}", "{answer}", "{output}"}, {}, read};

}  // namespace judge
