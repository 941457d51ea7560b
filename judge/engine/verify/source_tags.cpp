#include "judge/engine/verify/assessment.hpp"
#include "judge/problem/reading/expectations.hpp"

namespace judge {
namespace {

std::string tag_value(const Source& source, std::string_view tag) {
  for (const NamedFile& file : source.files) {
    const size_t start = file.bytes.find(tag);
    if (start == std::string::npos) continue;
    const std::string_view rest = std::string_view(file.bytes).substr(start + tag.size());
    return std::string(trim(rest.substr(0, rest.find('\n'))));
  }
  return "";
}

// Empty if any name is not a verdict.
std::vector<Verdict> tagged_verdicts(const std::string& names) {
  static const std::map<std::string, std::vector<Verdict>> meanings{
      {"correct", verdicts_named("AC")},
      {"accepted", verdicts_named("AC")},
      {"wrong-answer", {Verdict::WA, Verdict::PA}},
      {"no-output", {Verdict::WA}},
      {"timelimit", {Verdict::TLE}},
      {"time-limit-exceeded", {Verdict::TLE}},
      {"run-error", verdicts_named("RTE")},
      {"run-time-error", verdicts_named("RTE")},
      {"output-limit", {Verdict::OLE}},
      {"compiler-error", {Verdict::CE}}};
  std::vector<Verdict> verdicts;
  for (const std::string& name :
       split_words(replace_all(replace_all(lowercase(names), ",", " "), "_", "-"))) {
    if (!meanings.contains(name)) return {};
    verdicts.insert(verdicts.end(), meanings.at(name).begin(), meanings.at(name).end());
  }
  return verdicts;
}

}  // namespace

Solution with_source_tags(Solution solution, const Source& source, const Package& package) {
  const std::vector<Verdict> verdicts = tagged_verdicts(tag_value(source, "@EXPECTED_RESULTS@:"));
  if (!verdicts.empty() && !solution.accepted) {
    const bool too_slow = verdicts == std::vector{Verdict::TLE};
    solution.expectations = {
        {.overall = verdicts, .bound = too_slow ? Expectation::Bound::upper : Expectation::Bound::none}};
  }
  const std::optional<double> score = parse_number(tag_value(source, "@EXPECTED_SCORE@:"));
  constexpr double rounding = 0.005;  // the tags have two decimal places
  if (score && package.scored)
    solution.expectations.push_back({.score = {{*score - rounding, *score + rounding}}});
  return solution;
}

}  // namespace judge
