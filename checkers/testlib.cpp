#include <fmt/core.h>

#include <pugixml.hpp>

#include "checkers/reports.hpp"

namespace judge {
namespace {

struct TestlibReport {
  std::string outcome;
  std::string amount;
  std::string message;
};

// For a checker that only imitates testlib, and so writes no report.
TestlibReport from_exit_status(const RunOutcome& run) {
  const std::string message(trim(run.errors));
  const Strings words = split_words(message);
  if (message.starts_with("partially correct ("))
    return {"partially-correct", std::to_string(run.exit_status), message};
  switch (run.exit_status) {
    case 0:
      return {"accepted", "", message};
    case 1:
    case 2:
    case 4:
    case 8:
      return {"wrong-answer", "", message};
    case 7:
      return {"points", words.size() > 1 ? words[1] : "", message};
    default:
      return {"fail", "", fmt::format("exit status {}: {}", run.exit_status, message)};
  }
}

// The exit status alone is not enough: _pc(0) exits like an accepted output.
TestlibReport read_report(const RunOutcome& run, const fs::path& folder) {
  const std::string text = read_feedback(folder / testlib_report_name).value_or("");
  pugi::xml_document document;
  document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  const pugi::xml_node result = document.child("result");
  if (!result) return from_exit_status(run);
  return {result.attribute("outcome").value(),
          result.attribute("points").as_string(result.attribute("pctype").value()),
          std::string(trim(result.text().get()))};
}

}  // namespace

Check read_testlib_report(const RunOutcome& run, const fs::path& folder, const TestCase& test,
                          bool percent_points) {
  const auto [outcome, amount, message] = read_report(run, folder);
  if (outcome == "accepted") return {Verdict::AC, message};
  if (outcome == "wrong-answer" || outcome == "presentation-error" || outcome == "unexpected-eof") {
    return {Verdict::WA, message};
  }
  if (outcome != "points" && outcome != "partially-correct") return {Verdict::JE, "failed: " + message};
  const std::optional<double> number = parse_number(amount);
  if (!number) return {Verdict::JE, fmt::format("gave \"{}\" points, which is not a number", amount)};
  const bool is_percentage = percent_points || outcome == "partially-correct";
  const bool has_points = test.max_score != 0;
  if (*number == 0 || (is_percentage && !has_points && *number < 100)) return {Verdict::WA, message};
  return {Verdict::AC, message, is_percentage ? *number / 100 * test.max_score.value_or(100) : *number};
}

}  // namespace judge
