#include "judge/report/json/json.hpp"
#include "judge/report/json/json_values.hpp"

namespace judge {
namespace {

Json margin_value(const std::optional<Margin>& margin) {
  if (!margin) return nullptr;
  Json json;
  json["solution"] = margin->solution;
  json["test"] = margin->test;
  json["time_ms"] = to_ms(margin->time);
  json["stopped"] = margin->stopped;
  return json;
}

Json solution_value(const SolutionReport& solution) {
  Json json;
  json["name"] = solution.name;
  json["label"] = solution.label;
  json["verdict"] = code(solution.verdict);
  json["score"] = json_score(solution.score);
  json["faults"] = solution.faults;
  json["only_caught_by"] = solution.only_caught_by.empty() ? Json() : Json(solution.only_caught_by);
  json["tests"] = Json::array();
  for (std::optional<TestResult> result : solution.results) {
    if (!result) continue;
    result->evidence = {};  // it would be most of the text
    json["tests"].push_back(json_value(*result));
  }
  return json;
}

}  // namespace

std::string json_text(const Verification& verification) {
  Json json;
  json["problem"] = verification.problem;
  json["ok"] = verification.faults.empty();
  json["faults"] = verification.faults;
  json["warnings"] = verification.warnings;
  json["skipped"] = verification.skipped;
  json["max_score"] = json_score(verification.max_score);
  json["time_limit_ms"] = to_ms(verification.time_limit);
  json["time_limit_derived"] = verification.timing.derived;
  json["slowest_in_time"] = margin_value(verification.slowest_in_time);
  json["fastest_too_slow"] = margin_value(verification.fastest_too_slow);
  json["valid_inputs"] = verification.valid_inputs;
  json["rejected_bad_inputs"] = verification.rejected_bad_inputs;
  json["checked_outputs"] = verification.checked_outputs;
  json["reused_runs"] = verification.reused_runs;
  json["tests"] = verification.tests;
  json["solutions"] = Json::array();
  for (const SolutionReport& solution : verification.solutions)
    json["solutions"].push_back(solution_value(solution));
  return dump(json);
}

std::string json_place(const std::string& id, const fs::path& package) {
  Json json;
  json["id"] = id;
  json["path"] = package.native();
  return dump(json);
}

}  // namespace judge
