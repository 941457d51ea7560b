#include <pugixml.hpp>

#include "checkers/protocols/reports.hpp"

namespace judge {
namespace {

Check read(const Report& report) {
  constexpr Verdict verdicts[] = {Verdict::AC, Verdict::PA, Verdict::WA, Verdict::JE};
  const testlib::Worth worth{report.test.max_score, report.program.percent_points, report.program.pass_fail};
  const testlib::Ruling ruling =
      testlib::rule(read_testlib_report(report.run, report.folder), worth, report.check_jury);
  const Verdict verdict = verdicts[static_cast<size_t>(ruling.kind)];
  return {.verdict = verdict,
          .message = ruling.message,
          .score = passed(verdict) ? ruling.points : std::nullopt,
          .judge_message = ruling.message,
          .share = ruling.share};
}

const Strings arguments{"{input}", "{output}", "{answer}", "{folder}/report.xml", "-appes"};

}  // namespace

const Convention testlib_convention{arguments, arguments, read};

testlib::Report read_testlib_report(const RunOutcome& run, const fs::path& folder) {
  const std::string text = read_feedback(folder / "report.xml").value_or("");
  pugi::xml_document document;
  document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
  const pugi::xml_node result = document.child("result");
  // A checker that only imitates testlib writes no report.
  if (!result) return testlib::report_from_exit(run.exit_status, std::string(trim(run.errors)));
  return {result.attribute("outcome").value(),
          result.attribute("points").as_string(result.attribute("pctype").value()),
          std::string(trim(result.text().get()))};
}

}  // namespace judge
