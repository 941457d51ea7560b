#include "judge/report/contest/api_json.hpp"

#include <ranges>

#include "judge/model/scorer.hpp"

namespace judge::api {
namespace {

using Take = std::function<void(const Json&)>;

constexpr std::chrono::hours length_of_a_lesson{10 * 365 * 24};  // the API knows no contest without an end

Json time_or_null(std::optional<Instant> time) { return time ? Json(format_instant(*time)) : Json(); }
Json text_or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

std::string contest_time(const ContestView& view, Instant time) {
  return format_span(time - view.rules().timetable.start.value_or(time));
}

bool is_by_points(const ContestView& view) { return view.rules().rules == Contest::Rules::ioi; }

// The API has no code for a part of the points.
std::string_view type_of(Verdict verdict) {
  return verdict == Verdict::RE ? "RTE" : code(verdict == Verdict::PA ? Verdict::WA : verdict);
}

void judgement_types(const ContestView& /*view*/, const Take& take) {
  using enum Verdict;
  for (const Verdict verdict : {AC, WA, TLE, MLE, OLE, RE, CE, JE})
    take({{"id", type_of(verdict)},
          {"name", title(verdict)},
          {"penalty", verdict != AC && is_a_try(verdict)},
          {"solved", verdict == AC}});
}

void languages(const ContestView& view, const Take& take) {
  for (const ContestLanguage& language : view.rules().languages)
    take({{"id", language.id},
          {"name", language.name},
          {"entry_point_required", false},
          {"extensions", language.extensions}});
}

void problems(const ContestView& view, const Take& take) {
  for (const auto& [index, problem] : std::views::enumerate(view.problems())) {
    const Package& package = *problem.package;
    Json json{{"id", problem.id},
              {"label", problem.label},
              {"name", problem.name},
              {"ordinal", index + 1},
              {"memory_limit", package.limits.memory / MiB},
              {"output_limit", package.limits.output / MiB},
              {"code_limit", package.other_limits.source / KiB},
              {"test_data_count", package.tests.size()}};
    if (problem.time_limit) json["time_limit"] = static_cast<double>(to_ms(*problem.time_limit)) / 1000;
    if (!problem.color.empty()) json["color"] = problem.color;
    if (!problem.rgb.empty()) json["rgb"] = problem.rgb;
    if (const auto most = is_by_points(view) ? Scorer(package).total().max_score : std::nullopt)
      json["max_score"] = json_score(most);
    take(json);
  }
}

void teams(const ContestView& view, const Take& take) {
  for (const Team& team : view.teams())
    take({{"id", team.id}, {"name", team.name}, {"label", team.id}, {"hidden", team.hidden}});
}

void accounts(const ContestView& view, const Take& take) {
  for (const auto& [username, each] : view.rules().accounts) {
    if (view.visitor().is_jury() || username == view.visitor().username) take(account(each));
  }
}

void submissions(const ContestView& view, const Take& take) {
  for (const Entry& entry : view.entries()) {
    if (is_of_a_team(view, entry)) take(submission(view, entry));
  }
}

void judgements(const ContestView& view, const Take& take) {
  for (const Entry& entry : view.entries()) {
    if (entry.result && is_of_a_team(view, entry)) take(judgement(view, entry));
  }
}

void clarifications(const ContestView& view, const Take& take) {
  for (const Clarification& message : view.clarifications()) take(clarification(view, message));
}

void awards(const ContestView& view, const Take& take) {
  const Scoreboard board = view.scoreboard();
  const auto award = [&](const std::string& id, const std::string& citation, const auto& earns) {
    Strings ids;
    for (const ScoreRow& row : board | std::views::filter(earns)) ids.push_back(row.team->id);
    take({{"id", id}, {"citation", citation}, {"team_ids", ids}});
  };
  award("winner", "Winner",
        [](const ScoreRow& row) { return row.rank == 1 && (row.solved > 0 || row.score > 0); });
  for (const auto& [index, problem] : std::views::enumerate(view.problems())) {
    award("first-to-solve-" + problem.id, "First to solve " + problem.label,
          [&](const ScoreRow& row) { return row.cells[index].first; });
  }
}

void nothing(const ContestView& /*view*/, const Take& /*take*/) {}

Json score_row(const ContestView& view, const ScoreRow& row) {
  const bool by_points = is_by_points(view);
  Json score = by_points ? Json{{"score", json_score(row.score)}}
                         : Json{{"num_solved", row.solved}, {"total_time", format_span(row.penalty)}};
  score["time"] = (by_points ? row.score > 0 : row.solved > 0) ? Json(format_span(row.last)) : Json();
  Json cells = Json::array();
  for (const auto& [problem, cell] : std::views::zip(view.problems(), row.cells)) {
    Json& json = cells.emplace_back();
    json["problem_id"] = problem.id;
    json["num_judged"] = cell.judged;
    json["num_pending"] = cell.pending;
    json[by_points ? "score" : "solved"] = by_points ? json_score(cell.score) : Json(cell.solved);
    if (by_points ? cell.score > 0 : cell.solved) json["time"] = format_span(cell.time);
  }
  return {{"rank", row.rank},
          {"team_id", row.team->id},
          {"score", std::move(score)},
          {"problems", std::move(cells)}};
}

}  // namespace

std::span<const Collection> collections() {
  using enum Collection::Kind;
  static constexpr Collection all[] = {
      {"judgement-types", setting, "id name penalty solved", judgement_types},
      {"languages", setting, "id name entry_point_required extensions", languages},
      {"problems", setting,
       "id label name ordinal memory_limit output_limit code_limit test_data_count time_limit color rgb "
       "max_score",
       problems},
      {"groups", setting, "id name", nothing},
      {"organizations", setting, "id name", nothing},
      {"teams", setting, "id name label hidden", teams},
      {"accounts", setting, "id username name type team_id", accounts},
      {"submissions", history, "id language_id problem_id team_id time contest_time entry_point files",
       submissions},
      {"judgements", history,
       "id submission_id judgement_type_id score current start_time start_contest_time end_time "
       "end_contest_time max_run_time",
       judgements},
      {"clarifications", history, "id from_team_id to_team_id reply_to_id problem_id text time contest_time",
       clarifications},
      {"awards", summary, "id citation team_ids", awards}};
  return all;
}

bool is_of_a_team(const ContestView& view, const Entry& entry) {
  return view.rules().public_teams.contains(entry.author) ||
         with_id(view.rules().teams, entry.author) != nullptr;
}

Json information() {
  return {{"version", "2026-01"},
          {"version_url", "https://ccs-specs.icpc.io/2026-01/contest_api"},
          {"provider", {{"name", "judge"}}}};
}

Json contest(const ContestView& view) {
  const Contest& rules = view.rules();
  const Timetable& times = rules.timetable;
  // DOMjudge's submit client insists on a shortname.
  Json json{
      {"id", rules.id},
      {"shortname", rules.id},
      {"name", rules.name},
      {"formal_name", rules.formal_name},
      {"start_time", time_or_null(times.start)},
      {"duration", format_span(times.length.value_or(length_of_a_lesson))},
      {"scoreboard_freeze_duration", times.freeze > Duration{} ? Json(format_span(times.freeze)) : Json()},
      {"scoreboard_thaw_time", time_or_null(times.thaw)},
      {"scoreboard_type", is_by_points(view) ? "score" : "pass-fail"}};
  if (!is_by_points(view)) json["penalty_time"] = format_span(rules.penalty);
  return json;
}

// The API wants each of these later than the one before.
Json state(const ContestView& view) {
  const Milestones past = view.milestones();
  const auto finalized = view.is_final() ? std::optional(*past.ended + 1ms) : std::nullopt;
  const bool is_over = finalized && (!past.frozen || past.thawed);
  return {{"started", time_or_null(past.started)},
          {"frozen", time_or_null(past.frozen)},
          {"ended", time_or_null(past.ended)},
          {"thawed", time_or_null(past.thawed)},
          {"finalized", time_or_null(finalized)},
          {"end_of_updates", is_over ? time_or_null(*std::max(finalized, past.thawed) + 1ms) : Json()}};
}

Json access(const ContestView& view) {
  Strings capabilities;
  if (view.visitor().role == Visitor::Role::contestant) capabilities = {"team_submit", "post_clar"};
  if (view.visitor().is_jury()) capabilities = {"contest_start", "contest_thaw", "admin_submit", "post_clar"};
  Json endpoints = Json::array();
  const auto add = [&](std::string_view type, std::string_view properties) {
    endpoints.push_back({{"type", type}, {"properties", split_words(properties)}});
  };
  add("contest",
      "id name formal_name start_time duration scoreboard_freeze_duration scoreboard_thaw_time "
      "scoreboard_type penalty_time");
  for (const Collection& collection : collections()) add(collection.name, collection.properties);
  add("state", "started frozen ended thawed finalized end_of_updates");
  add("scoreboard", "time contest_time state rows");
  add("event-feed", "type id data token");
  return {{"capabilities", capabilities}, {"endpoints", endpoints}};
}

Json account(const Visitor& visitor) {
  return {{"id", visitor.id},
          {"username", visitor.username},
          {"name", visitor.name},
          {"type", visitor.type},
          {"team_id", text_or_null(visitor.team)}};
}

Json score_rows(const ContestView& view) {
  Json rows = Json::array();
  for (const ScoreRow& row : view.scoreboard()) rows.push_back(score_row(view, row));
  return rows;
}

std::string scoreboard(const ContestView& view, std::string_view rows) {
  return fmt::format(R"({{"time":"{}","contest_time":"{}","state":{},"rows":{}}})"
                     "\n",
                     format_instant(view.now()), contest_time(view, view.now()), trim(dump(state(view))),
                     trim(rows));
}

Json submission(const ContestView& view, const Entry& entry) {
  const auto& languages = view.rules().languages;
  const auto language = std::ranges::find(languages, entry.language, &ContestLanguage::own_id);
  Json json;
  json["id"] = std::to_string(entry.id);
  json["language_id"] = language == languages.end() ? entry.language : language->id;
  json["problem_id"] = entry.problem;
  json["team_id"] = entry.author;
  json["time"] = format_instant(entry.time);
  json["contest_time"] = contest_time(view, entry.time);
  json["entry_point"] = nullptr;
  json["files"] = Json::array();
  if (view.viewer_of(entry)) {
    json["files"].push_back(
        {{"href", fmt::format("contests/{}/submissions/{}/files", view.rules().id, entry.id)},
         {"filename", "files.zip"},
         {"mime", "application/zip"}});
  }
  return json;
}

// When the judging began is not kept, so the submission's own time stands for it.
Json judgement(const ContestView& view, const Entry& entry) {
  const EntryResult& result = *entry.result;
  const Instant end = std::max(entry.time, result.judged_at);
  Json json;
  json["id"] = std::to_string(result.judging);
  json["submission_id"] = std::to_string(entry.id);
  json["judgement_type_id"] = type_of(result.verdict);
  if (is_by_points(view)) json["score"] = json_score(result.score);
  json["current"] = true;
  json["start_time"] = format_instant(entry.time);
  json["start_contest_time"] = contest_time(view, entry.time);
  json["end_time"] = format_instant(end);
  json["end_contest_time"] = contest_time(view, end);
  if (result.time) json["max_run_time"] = static_cast<double>(to_ms(*result.time)) / 1000;
  return json;
}

Json clarification(const ContestView& view, const Clarification& message) {
  return {{"id", std::to_string(message.id)},
          {"from_team_id", text_or_null(message.from_team)},
          {"to_team_id", text_or_null(message.to_team)},
          {"reply_to_id", message.reply_to == 0 ? Json() : Json(std::to_string(message.reply_to))},
          {"problem_id", text_or_null(message.problem)},
          {"text", message.text},
          {"time", format_instant(message.time)},
          {"contest_time", contest_time(view, message.time)}};
}

}  // namespace judge::api
