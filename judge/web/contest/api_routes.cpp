#include "judge/report/contest/api_json.hpp"
#include "judge/report/contest/event_feed.hpp"
#include "judge/web/contest/routes.hpp"
#include "judge/web/contest/submitting.hpp"
#include "judge/web/routes/page_parts.hpp"

namespace judge::web {
namespace {

constexpr Duration least_notice = 30s;  // of a change to the start, as the API demands

Reply get_information(const Call& /*call*/) { return {dump(api::information())}; }
Reply get_contests(const Call& call) { return {dump(Json::array({api::contest(call.view)}))}; }
Reply get_contest(const Call& call) { return {dump(api::contest(call.view))}; }
Reply get_state(const Call& call) { return {dump(api::state(call.view))}; }
Reply get_access(const Call& call) { return {dump(api::access(call.view))}; }
Reply get_account(const Call& call) { return {dump(api::account(call.view.visitor()))}; }

Reply get_scoreboard(const Call& call) {
  const ContestView view = call.request.field("public") == "true" ? call.view.as_public() : call.view;
  const auto rows =
      call.shared.get("rows", view, [](const ContestView& seen) { return dump(api::score_rows(seen)); });
  return {api::scoreboard(view, rows->text)};
}

const api::Collection& named_collection(const Call& call) {
  const std::string& name = call.request.parts.at("kind");
  const auto found = std::ranges::find(api::collections(), name, &api::Collection::name);
  if (found == api::collections().end()) throw Refusal(404, "there is no endpoint " + quote(name));
  return *found;
}

Reply get_collection(const Call& call) {
  std::string text = "[";
  named_collection(call).each(call.view, [&](const Json& object) {
    for (const auto& [name, wanted] : call.request.fields) {
      if (name.ends_with("_id") && object.contains(name) &&
          object[name] != (wanted.empty() ? Json() : Json(wanted)))
        return;
    }
    text.append(text.size() > 1 ? "," : "").append(trim(dump(object)));
  });
  return {text + "]\n"};
}

Reply get_object(const Call& call) {
  std::string text;
  named_collection(call).each(call.view, [&](const Json& object) {
    if (object["id"] == call.request.subject) text = dump(object);
  });
  if (text.empty()) throw Refusal(404, "there is no such object");
  return {text};
}

Reply get_files(const Call& call) {
  const Record record = call.record();
  return zip_download([&](const fs::path& folder) { write_files(record.submission.source, folder); });
}

// It ends when its account goes or changes.
Reply get_event_feed(const Call& call) {
  const std::string since = call.request.field("since_token");
  if (!since.empty() && !EventFeed::can_go_on_from(since, call.view))
    throw InputError("since_token: the feed cannot go on from there; read it from its start");
  const Visitor& visitor = call.view.visitor();
  const auto next = [&contest = call.contest, visitor, hash = call.contest.logins().hash_of(visitor.username),
                     feed = std::make_shared<EventFeed>(since)]() -> std::optional<std::string> {
    const ContestView view =
        contest.view(visitor.role == Visitor::Role::guest ? std::nullopt : std::optional(visitor.username));
    if (view.visitor() != visitor || contest.logins().hash_of(visitor.username) != hash) return std::nullopt;
    return feed->next(view);
  };
  return {.body = "", .type = "application/x-ndjson", .feed = next};
}

Reply post_clarification(const Call& call) {
  const Request& request = call.request;
  if (request.flag("id") || request.flag("time")) throw InputError("the server chooses the id and the time");
  // A later version of the API has lists of recipients, and a message for one must not go to all.
  if (request.flag("to_team_ids") || request.flag("to_group_ids"))
    throw InputError("name the one recipient by to_team_id");
  const Clarification message = call.contest.post(call.view, {.from_team = request.field("from_team_id"),
                                                              .to_team = request.field("to_team_id"),
                                                              .reply_to = request.number("reply_to_id", 0),
                                                              .problem = request.field("problem_id"),
                                                              .text = std::string(request.contents("text"))});
  return {.body = dump(api::clarification(call.view, message)),
          .status = 201,
          .headers = {{"Location",
                       fmt::format("/api/contests/{}/clarifications/{}", call.view.rules().id, message.id)}}};
}

Reply patch_contest(const Call& call) {
  const Request& request = call.request;
  const Timetable& times = call.view.rules().timetable;
  const Instant now = call.view.now();
  if (request.field("id") != call.view.rules().id) throw Refusal(409, "the id is not this contest's");
  const std::string key = request.fields.contains("start_time") ? "start_time" : "scoreboard_thaw_time";
  std::optional<Instant> time = parse_instant(request.field(key));
  if (!time && (request.flag(key) || key != "start_time"))
    throw InputError("expected a start_time or a scoreboard_thaw_time");
  if (key == "start_time") {
    if (times.has_started(later_by(least_notice, now)) || (time && *time < later_by(least_notice, now)))
      throw NotAllowed("the start can be changed only from and to a time that is at least 30 s away");
  } else {
    time = std::max(*time, now);
    if (!times.freeze_start() || times.has_thawed(now) || !times.has_ended(*time))
      throw NotAllowed("a frozen scoreboard can thaw once, after the end");
  }
  call.contest.change_settings({{key, time ? format_instant(*time) : ""}});
  if (key != "start_time" && time > now) return {.body = "", .status = 204};
  return {dump(api::contest(call.contest.view({})))};
}

}  // namespace

std::vector<ContestRoute> contest_api_routes() {
  using enum Visitor::Role;
  return {{"GET", "/api", guest, get_information},
          {"GET", "/api/", guest, get_information},
          {"GET", "/api/contests", guest, get_contests},
          {"GET", "/api/contests/:contest", guest, get_contest},
          {"PATCH", "/api/contests/:contest", jury, patch_contest},
          {"GET", "/api/contests/:contest/access", guest, get_access},
          {"GET", "/api/contests/:contest/account", spectator, get_account},
          {"GET", "/api/contests/:contest/state", guest, get_state},
          {"GET", "/api/contests/:contest/scoreboard", guest, get_scoreboard},
          {"GET", "/api/contests/:contest/event-feed", guest, get_event_feed},
          {"POST", "/api/contests/:contest/submissions", contestant, post_submission, true},
          {"POST", "/api/contests/:contest/clarifications", contestant, post_clarification},
          {"GET", "/api/contests/:contest/submissions/:id/files", contestant, get_files},
          {"GET", "/api/contests/:contest/:kind", guest, get_collection},
          {"GET", "/api/contests/:contest/:kind/:id", guest, get_object}};
}

}  // namespace judge::web
