#include <pugixml.hpp>

#include "checkers/reports.hpp"

namespace judge {

testlib::Report read_testlib_report(const RunOutcome& run, const fs::path& folder) {
  const std::string text = read_feedback(folder / testlib_report_name).value_or("");
  pugi::xml_document document;
  document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  const pugi::xml_node result = document.child("result");
  // A checker that only imitates testlib writes no report.
  if (!result) return testlib::report_from_exit(run.exit_status, std::string(trim(run.errors)));
  return {result.attribute("outcome").value(),
          result.attribute("points").as_string(result.attribute("pctype").value()),
          std::string(trim(result.text().get()))};
}

Check check_of(const testlib::Ruling& ruling) {
  constexpr Verdict verdicts[] = {Verdict::AC, Verdict::PA, Verdict::WA, Verdict::JE};
  const Verdict verdict = verdicts[static_cast<size_t>(ruling.kind)];
  return {.verdict = verdict,
          .message = ruling.message,
          .score = passed(verdict) ? ruling.points : std::nullopt,
          .judge_message = ruling.message,
          .share = ruling.share};
}

}  // namespace judge
