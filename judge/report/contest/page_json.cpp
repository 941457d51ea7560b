#include "judge/report/contest/page_json.hpp"

#include <utility>

namespace judge {
namespace {

Json json_time(std::optional<Instant> time) { return time ? Json(time->time_since_epoch().count()) : Json(); }

Json json_result(const std::optional<EntryResult>& result) {
  return result ? Json{{"verdict", code(result->verdict)}, {"score", json_score(result->score)}} : Json();
}

Json json_timetable(const ContestView& view) {
  constexpr const char* late_names[] = {"practice", "count", "refuse"};
  const Timetable& times = view.rules().timetable;
  return {{"start", json_time(times.start)},
          {"end", json_time(times.end())},
          {"length", times.length ? format_span(*times.length) : ""},
          {"freeze", times.freeze > Duration{} ? format_span(times.freeze) : ""},
          {"late", late_names[std::to_underlying(times.late)]},
          {"started", times.has_started(view.now())},
          {"frozen", times.is_frozen(view.now())},
          {"ended", times.has_ended(view.now())}};
}

}  // namespace

Json json_room(const ContestView& view) {
  const Contest& rules = view.rules();
  const Visitor& visitor = view.visitor();
  constexpr const char* role_names[] = {"guest", "spectator", "contestant", "jury"};
  Json json{{"id", rules.id},
            {"name", rules.name},
            {"by_points", rules.rules == Contest::Rules::ioi},
            {"feedback", rules.feedback == Viewer::pupil        ? "full"
                         : rules.feedback == Viewer::contestant ? "tests"
                                                                : "verdict"},
            {"timetable", json_timetable(view)},
            {"me",
             {{"role", role_names[std::to_underlying(visitor.role)]},
              {"username", visitor.username},
              {"name", visitor.name},
              {"team", visitor.team}}},
            {"faults", view.faults()},
            {"problems", Json::array()},
            {"messages", Json::array()},
            {"own", Json::array()}};
  for (const ContestProblem& problem : view.problems())
    json["problems"].push_back({{"id", problem.id},
                                {"label", problem.label},
                                {"name", problem.name},
                                {"scored", problem.package->scored}});
  for (const Clarification& message : view.clarifications()) {
    json["messages"].push_back({{"id", message.id},
                                {"time", json_time(message.time)},
                                {"from", message.from_team},
                                {"to", message.to_team},
                                {"reply_to", message.reply_to},
                                {"problem", message.problem},
                                {"text", message.text}});
  }
  if (visitor.role >= Visitor::Role::contestant) {
    for (const Entry& entry : view.own_entries()) json["own"].push_back(json_entry(view, entry));
  }
  if (visitor.is_jury()) {
    for (const Team& team : view.teams()) json["teams"].push_back({{"id", team.id}, {"name", team.name}});
  }
  return json;
}

// A cell is a list, since hundreds of pages fetch thousands of them.
Json json_standings(const ContestView& view) {
  const bool by_points = view.rules().rules == Contest::Rules::ioi;
  Json rows = Json::array();
  for (const ScoreRow& row : view.scoreboard()) {
    Json cells = Json::array();
    for (const ScoreCell& cell : row.cells) {
      cells.push_back(cell.judged + cell.pending == 0
                          ? Json::array()
                          : Json{cell.judged, cell.pending, int{cell.solved} + int{cell.first},
                                 by_points ? json_score(cell.score) : Json(cell.time.count())});
    }
    rows.push_back({row.rank, row.team->id, row.team->name,
                    by_points ? json_score(row.score) : Json(row.solved), row.penalty.count(),
                    std::move(cells)});
  }
  return rows;
}

Json json_entry(const ContestView& view, const Entry& entry) {
  return {{"id", entry.id},
          {"time", json_time(entry.time)},
          {"team", entry.author},
          {"problem", entry.problem},
          {"language", entry.language},
          {"counts", view.rules().timetable.counts(entry.time) && !entry.author.contains(':')},
          {"result", json_result(entry.result)}};
}

Json json_preview(const ContestView& view, const Preview& preview) {
  Json changes = Json::array();
  std::vector<Entry> entries = view.entries();
  for (Entry& entry : entries) {
    const auto again = preview.results.find(entry.id);
    if (again == preview.results.end()) continue;
    if (json_result(entry.result) != json_result(again->second))
      changes.emplace_back(json_entry(view, entry))["after"] = json_result(again->second);
    entry.result = again->second;
  }
  std::map<const Team*, int> ranks;
  for (const ScoreRow& row : view.scoreboard()) ranks[row.team] = row.rank;
  Json moves = Json::array();
  for (const ScoreRow& row : make_scoreboard(view.rules(), std::move(entries))) {
    if (ranks[row.team] != row.rank)
      moves.push_back({{"team", row.team->id}, {"before", ranks[row.team]}, {"after", row.rank}});
  }
  return {{"waiting", preview.waiting},
          {"failed", preview.failed},
          {"judged", preview.results.size()},
          {"changes", changes},
          {"moves", moves}};
}

}  // namespace judge
