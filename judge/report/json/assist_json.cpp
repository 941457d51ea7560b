#include "judge/report/json/assist_json.hpp"

#include "judge/report/json/json_values.hpp"

namespace judge {
namespace {

void describe_addition(Json& json, const AddedTests& added, const std::vector<Rejudged>& rechecked) {
  json["added"] = added.names;
  json["notes"] = added.notes;
  json["rechecked"] = json["broken"] = Json::array();
  for (const Rejudged& item : rechecked) {
    if (!item.error.empty()) continue;
    json["rechecked"].push_back(item.after.id);
    if (item.after.judging.verdict != Verdict::AC) json["broken"].push_back(json_summary(item.after));
  }
}

Json file_json(const FileChange& file) {
  Json json;
  json["before"] = file.old_name.empty() ? Json() : Json(file.old_name);
  json["after"] = file.new_name.empty() ? Json() : Json(file.new_name);
  json["hunks"] = Json::array();
  for (const Hunk& hunk : file.hunks) {
    Json& item = json["hunks"].emplace_back();
    item["before_line"] = hunk.old_start;
    item["after_line"] = hunk.new_start;
    for (const Hunk::Line& line : hunk.lines) item["lines"].push_back(line.mark + line.text);
  }
  return json;
}

}  // namespace

std::string json_text(const StressReport& report, const AddedTests& saved,
                      const std::vector<Rejudged>& rechecked) {
  Json json;
  json["found"] = report.found.has_value();
  json["runs"] = report.runs;
  json["distinct_inputs"] = report.distinct_inputs;
  json["exhausted"] = report.exhausted;
  json["search_ms"] = to_ms(report.search_time);
  if (const auto& found = report.found) {
    constexpr const char* shrinkings[] = {"complete", "out of time", "generated only"};
    constexpr const char* validities[] = {"validated", "inferred", "generated"};
    json["verdict"] = code(found->result.verdict);
    json["input"] = found->input;
    json["expected"] = found->expected;
    json["output"] = found->output;
    json["message"] = found->result.message;
    json["score"] = json_score(found->result.score);
    json["reference_score"] = json_score(found->reference_score);
    json["seed"] = report.seed;
    json["first_tokens"] = report.first_size;
    json["shrinking"] = shrinkings[static_cast<size_t>(report.shrinking)];
    json["validity"] = validities[static_cast<size_t>(report.validity)];
    if (report.validity == StressReport::Validity::inferred) json["kept"] = report.kept;
    describe_addition(json, saved, rechecked);
  }
  return dump(json);
}

std::string json_text(const AddedTests& added, const std::vector<Rejudged>& rechecked) {
  Json json;
  describe_addition(json, added, rechecked);
  return dump(json);
}

std::string json_text(const WatchNews& news) {
  using enum WatchNews::Kind;
  constexpr const char* kinds[] = {"saved", "retried", "judged", "diagnosed", "trouble"};
  Json json;
  json["event"] = kinds[static_cast<size_t>(news.kind)];
  json["since_save_ms"] = to_ms(news.since_save);
  if (news.kind == retried) json.update(json_value(news.record.judging.tests.at(0)));
  if (news.kind == judged) json.update(json_value(news.record));
  if (news.kind == judged && news.record.id == 0) json["id"] = nullptr;
  if (news.kind == diagnosed) json["diagnosis"] = json_value(*news.record.judging.diagnosis);
  if (news.kind == trouble) json["message"] = news.trouble;
  return dump(json);
}

std::string json_text(const SubmissionDiff& diff) {
  Json json;
  json["before"] = json_summary(diff.before);
  json["after"] = json_summary(diff.after);
  json["files"] = json["tests"] = Json::array();
  for (const FileChange& file : diff.files) json["files"].push_back(file_json(file));
  for (const TestChange& test : diff.tests) {
    Json& item = json["tests"].emplace_back();
    item["name"] = test.name;
    item["before"] = test.before ? json_value(*test.before) : Json();
    item["after"] = test.after ? json_value(*test.after) : Json();
  }
  return dump(json);
}

std::string json_text(const RemovedTest& removed) {
  Json json;
  json["removed"] = {removed.name};
  json["rechecked"] = Json::array();
  for (const Rejudged& item : removed.rechecked) {
    if (item.error.empty()) json["rechecked"].push_back(json_summary(item.after));
  }
  return dump(json);
}

std::string json_text(const Generation& generation) {
  return dump({{"problem", generation.problem},
               {"ok", generation.faults.empty()},
               {"made", generation.made},
               {"removed", generation.removed},
               {"kept", generation.kept},
               {"unchanged", generation.unchanged},
               {"warnings", generation.warnings},
               {"faults", generation.faults}});
}

std::string json_text(const Hardening& hardening, const AddedTests& saved,
                      const std::vector<Rejudged>& rechecked) {
  Json json{{"solution", hardening.solution},
            {"mutants", hardening.mutants},
            {"caught", hardening.mutants - hardening.survivors.size()},
            {"survivors", Json::array()},
            {"inputs_tried", hardening.inputs_tried},
            {"unreached_limits", Json::array()}};
  for (const Survivor& survivor : hardening.survivors)
    json["survivors"].push_back({{"line", survivor.line},
                                 {"change", survivor.change},
                                 {"input", survivor.input ? Json(*survivor.input) : Json()}});
  for (const UnreachedLimit& found : hardening.unreached)
    json["unreached_limits"].push_back({{"validator", found.validator},
                                        {"line", found.line},
                                        {"limit", found.limit},
                                        {"distance", found.distance}});
  AddedTests with_notes = saved;
  with_notes.notes.append_range(hardening.notes);
  describe_addition(json, with_notes, rechecked);
  return dump(json);
}

}  // namespace judge
