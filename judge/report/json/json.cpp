#include "judge/report/json/json.hpp"

#include <cmath>

#include "judge/report/json/json_values.hpp"
#include "judge/report/words.hpp"

namespace judge {
namespace {

Json problem_facts(const Package& package) {
  Json json;
  json["id"] = package.ref.id;
  json["title"] = package.title();
  json["kind"] = kind_name(package);
  json["time_limit_ms"] = package.limits.time == Duration{} ? Json() : Json(to_ms(package.limits.time));
  json["memory_limit_kib"] = package.limits.memory / KiB;
  json["tests"] = package.tests.size();
  if (package.objective == Objective::minimum) json["objective"] = "min";
  return json;
}

// Written piece by piece, so that a long history is never held twice.
template <class Item>
std::string dump_array(const std::vector<Item>& items, const auto& to_json) {
  std::string text = "[";
  for (const Item& item : items) {
    text += dump(to_json(item));
    text.back() = ',';
  }
  if (!items.empty()) text.pop_back();
  return text += "]\n";
}

}  // namespace

Json json_score(std::optional<double> score) {
  if (!score) return nullptr;
  const double whole = std::round(*score);
  return std::abs(*score - whole) < 1e-9 && std::abs(whole) < 1e15 ? Json(static_cast<std::int64_t>(whole))
                                                                   : Json(*score);
}

Json json_summary(const Record& record) {
  const Judging& judging = record.judging;
  Json json;
  json["id"] = record.id;
  json["problem"] = record.submission.problem.id;
  json["user"] = record.submission.user;
  json["verdict"] = record.has_verdict() ? Json(code(judging.verdict)) : Json();
  json["score"] = json_score(judging.score);
  json["max_score"] = json_score(judging.max_score);
  json["time_ms"] = to_ms(judging.time);
  json["memory_kib"] = judging.memory / KiB;
  json["stale"] = record.stale;
  json["compile_log"] = judging.compile_log;
  json["status"] = status_name(record.status);
  json["rejudging"] = record.rejudging;
  if (!record.rejudge_failure.empty()) json["rejudge_failure"] = record.rejudge_failure;
  json["message"] = judging.message;
  json["submitted_at"] = record.submitted_at;
  json["language"] = record.submission.source.language_label();
  json["toolchain"] = judging.toolchain;
  json["scored"] = judging.scored;
  json["samples_only"] = record.submission.samples_only;
  if (!record.submission.only_test.empty()) json["only_test"] = record.submission.only_test;
  json["confined"] = judging.confined;
  json["time_limit_ms"] = to_ms(judging.time_limit);
  if (judging.time_limit_is_provisional) json["time_limit_provisional"] = true;
  json["memory_limit_kib"] = judging.memory_limit / KiB;
  json["test_count"] = judging.test_count;
  if (judging.diagnosis) json["diagnosis"] = json_value(*judging.diagnosis);
  return json;
}

Json json_value(const Record& record) {
  Json json = json_summary(record);
  const Preprocessing& own = record.submission.source.preprocessing;
  if (!own.defines.empty()) json["defines"] = own.defines;
  for (const NamedFile& header : own.headers) json["headers"].push_back(header.name);
  json["tests"] = json_value(record.judging.tests);
  for (const GroupResult& group : record.judging.groups) {
    Json& item = json["groups"].emplace_back();
    item["name"] = group.name;
    item["verdict"] = group.skipped ? Json() : Json(code(group.verdict));
    item["score"] = json_score(group.score);
    item["max_score"] = json_score(group.max_score);
  }
  return json;
}

Json json_value(const TestResult& test) {
  Json json;
  json["name"] = test.name;
  json["verdict"] = code(test.verdict);
  json["score"] = json_score(test.score);
  json["max_score"] = json_score(test.max_score);
  json["time_ms"] = to_ms(test.time);
  json["memory_kib"] = test.memory / KiB;
  json["message"] = test.message;
  if (!test.judge_message.empty()) json["judge_message"] = test.judge_message;
  if (passed(test.verdict)) return json;
  if (test.lacks_output()) json["missing"] = true;
  json["input"] = test.evidence.input;
  json["answer"] = test.evidence.answer;
  json["output"] = test.evidence.output;
  json["stderr"] = test.evidence.errors;
  if (!test.evidence.transcript.empty()) json["transcript"] = json_value(test.evidence.transcript);
  if (const auto& mismatch = test.evidence.mismatch) {
    Json& place = json["difference"];
    place["line"] = mismatch->line;
    place["token"] = mismatch->token;
    place["expected"] = mismatch->expected;
    place["actual"] = mismatch->actual;
    if (mismatch->expected_at) place["expected_at"] = *mismatch->expected_at;
    if (mismatch->actual_at) place["actual_at"] = *mismatch->actual_at;
  }
  return json;
}

Json json_value(const Turn& turn) {
  Json json;
  json["from"] = turn.from_judge ? "judge" : "solution";
  json["text"] = turn.text;
  if (turn.skipped > 0) json["skipped"] = turn.skipped;
  return json;
}

Json json_value(const Diagnosis& diagnosis) {
  Json json;
  json["line"] = diagnosis.line == 0 ? Json() : Json(diagnosis.line);
  json["text"] = diagnosis.text;
  json["kind"] = diagnosis.kind;
  if (diagnosis.growth) json["growth"] = *diagnosis.growth;
  if (diagnosis.case_number > 0) json["case"] = diagnosis.case_number;
  if (!diagnosis.input.empty()) json["input"] = diagnosis.input;
  json["test"] = diagnosis.test;
  json["source_line"] = diagnosis.source_line;
  return json;
}

Json json_value(const ProblemEntry& entry) {
  Json json = problem_facts(entry.package);
  json["best"] = entry.best ? json_summary(*entry.best) : Json();
  if (!entry.error.empty()) json["error"] = entry.error;
  return json;
}

Json json_value(const TestCase& test) {
  Json json;
  json["name"] = test.name;
  json["sample"] = test.sample;
  json["added"] = test.added;
  json["max_score"] = json_score(test.max_score);
  json["input"] = test.input.native();
  json["answer"] = test.answer.native();
  return json;
}

Json json_value(const TestBest& best) {
  Json json;
  json["name"] = best.test;
  json["score"] = json_score(best.score);
  json["max_score"] = json_score(best.max_score);
  json["submission"] = best.submission == 0 ? Json() : Json(best.submission);
  return json;
}

Json json_value(const LeftOut& file) {
  Json json;
  json["file"] = file.file;
  json["reason"] = file.reason;
  return json;
}

Json json_value(const Package& package, const Statement& statement) {
  Json json = problem_facts(package);
  json["title"] = statement.title;
  json["language"] = statement.language;
  json["languages"] = statement.languages;
  json["markdown"] = statement.markdown;
  if (!statement.note.empty()) json["note"] = statement.note;
  json["samples"] = Json::array();
  for (const Sample& sample : statement.samples) {
    Json& item = json["samples"].emplace_back();
    item["input"] = sample.input;
    item["output"] = sample.output;
    if (sample.interaction.empty()) continue;
    item["interaction"] = sample.interaction;
    item["transcript"] = json_value(parse_interaction(sample.interaction));
  }
  return json;
}

std::string dump(const Json& value) {
  return value.dump(-1, ' ', true, Json::error_handler_t::replace) + "\n";
}

std::string json_text(const Record& record) { return dump(json_value(record)); }

std::string json_text(const TestResult& test) { return dump(json_value(test)); }

std::string json_text(const std::vector<Record>& history) { return dump_array(history, json_summary); }

std::string json_text(const std::vector<ProblemEntry>& problems) { return dump(json_value(problems)); }

std::string json_text(const std::vector<TestCase>& tests) { return dump(json_value(tests)); }

std::string json_text(const std::vector<Rejudged>& items) {
  return dump_array(items, [](const Rejudged& item) {
    Json json = json_value(item.error.empty() ? item.after : item.before);
    json["previous_verdict"] = code(item.before.judging.verdict);
    if (!item.error.empty()) json["error"] = item.error;
    return json;
  });
}

std::string json_text(const std::vector<Finding>& findings) {
  return dump_array(findings, [](const Finding& finding) {
    constexpr const char* states[] = {"ok", "lacking", "broken"};
    Json json;
    json["subject"] = finding.subject;
    json["state"] = states[static_cast<size_t>(finding.state)];
    json["detail"] = finding.detail;
    json["remedy"] = finding.remedy;
    return json;
  });
}

std::string json_text(const Package& package, const Statement& statement) {
  return dump(json_value(package, statement));
}

std::string json_text(const RunReport& report) {
  const Judging& judging = report.judging;
  Json json;
  json["verdict"] = judging.verdict == Verdict::AC ? "OK" : code(judging.verdict);
  json["message"] = judging.tests.empty() ? "" : judging.tests[0].message;
  json["time_ms"] = to_ms(judging.time);
  json["memory_kib"] = judging.memory / KiB;
  json["exit_status"] = report.exit_status;
  json["signal"] = report.signal;
  json["output"] = report.output;
  json["stderr"] = report.errors;
  json["compile_log"] = judging.compile_log;
  if (judging.diagnosis) json["diagnosis"] = json_value(*judging.diagnosis);
  return dump(json);
}

std::string json_bundle(const Source& source, const std::string& text) {
  Json json;
  json["source"] = text;
  json["headers"] = Json::array();
  for (const NamedFile& header : source.preprocessing.headers) json["headers"].push_back(header.name);
  return dump(json);
}

std::string json_text(const std::string& key, const Strings& values) {
  Json json;
  json[key] = values;
  return dump(json);
}

}  // namespace judge
