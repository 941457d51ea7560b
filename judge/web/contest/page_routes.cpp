#include "judge/assist/explain/explain.hpp"
#include "judge/model/task_type.hpp"
#include "judge/os/hash.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/report/contest/page_json.hpp"
#include "judge/service/browse.hpp"
#include "judge/web/contest/credentials.hpp"
#include "judge/web/contest/routes.hpp"
#include "judge/web/routes/page_parts.hpp"

namespace judge::web {
namespace {

// A page that has the data already says so by its digest, and is told only the time.
Reply unless_known(const Call& call, std::string_view text, const std::string& digest) {
  return {fmt::format(R"({{"now":{},"digest":"{}","data":{}}})", call.view.now().time_since_epoch().count(),
                      digest, call.request.field("known") == digest ? "null" : text)};
}

Reply get_room(const Call& call) {
  const std::string text = dump(json_room(call.view));
  return unless_known(call, text, Hash().add(text).hex().substr(0, 16));
}

Reply get_standings(const Call& call) {
  const auto shared =
      call.shared.get("standings", call.request.flag("public") ? call.view.as_public() : call.view,
                      [](const ContestView& view) { return dump(json_standings(view)); });
  return unless_known(call, shared->text, shared->digest);
}

Reply get_settings(const Call& call) {
  Json json{{"verdicts", json_verdict_titles()},
            {"languages", Json::array()},
            {"unreachable", "The contest's server does not answer. Try again in a moment."}};
  for (const ContestLanguage& language : call.view.rules().languages) {
    if (language.own_id != Source::outputs_label)
      json["languages"].push_back(
          {{"id", language.own_id}, {"name", language.name}, {"extensions", language.extensions}});
  }
  return {dump(json)};
}

Reply with_session(const Call& call, const std::string& token) {
  return {.body = "{}\n",
          .headers = {{"Set-Cookie", session_cookie(call.head, call.view.rules().id, token)}}};
}

Reply post_login(const Call& call) {
  Logins& logins = call.contest.logins();
  const std::string username(trim(call.request.field("username")));
  if (!logins.is_right(username, call.request.field("password"), call.head.address))
    throw Refusal(403, "the username or the password is wrong");
  return with_session(call, logins.start_session(username));
}

Reply post_logout(const Call& call) {
  call.contest.logins().end_session(session_token(call.head, call.view.rules().id));
  return with_session(call, "");
}

// The cause of a failure may name the package's files, and is for the jury.
Reply from_package(const Call& call, const std::function<Reply(const Package&)>& read) {
  const Package& package = *call.problem().package;
  try {
    return read(package);
  } catch (const InputError& error) {
    throw JudgeError("{}", error.what());
  }
}

// By their names. ICPC packages and CMS each have a folder for what contestants are to be given.
std::map<std::string, fs::path> attachments_of(const Package& package) {
  for (const char* name : {"attachments", "att"}) {
    if (fs::is_directory(fs::symlink_status(package.root / name)))
      return package.format->scan(package.root)[name].all_files();
  }
  return {};
}

Reply get_problem(const Call& call) {
  return from_package(call, [&](const Package& package) {
    const ContestProblem& problem = call.problem();
    Json json = json_statement(package, call.request);
    json["title"] = problem.name;
    json["has_attachments"] = !attachments_of(package).empty();
    json["time_limit_ms"] = problem.time_limit ? Json(to_ms(*problem.time_limit)) : Json();
    json.erase("markdown");  // with the comments that the page leaves out
    return Reply{dump(json)};
  });
}

// That of a statement in Markdown or LaTeX may have its authors' notes in comments.
Reply get_statement_file(const Call& call) {
  return from_package(call, [&](const Package& package) {
    if (!json_statement(package, call.request)["markdown"].get_ref<const std::string&>().empty())
      throw Refusal(404, "the statement is on the problem's page");
    return statement_download(package, call.request);
  });
}

// The statement's folder may also hold pictures of the secret tests, or of a solution.
Reply get_picture(const Call& call) {
  return from_package(call, [&](const Package& package) {
    if (!statement_shows_picture(package, call.request))
      throw Refusal(404, "the statement has no such picture");
    return statement_picture(package, call.request);
  });
}

Reply get_inputs(const Call& call) {
  return from_package(call, [&](const Package& package) {
    if (!package.task->takes_outputs) throw Refusal(404, "only an output-only problem has public inputs");
    return inputs_download(public_inputs(package));
  });
}

Reply get_attachments(const Call& call) {
  return from_package(call, [&](const Package& package) {
    const std::map<std::string, fs::path> files = attachments_of(package);
    if (files.empty()) throw Refusal(404, "the problem has no attachments");
    return inputs_download(files);
  });
}

bool may_explain(const Call& call, const Record& record) {
  const bool has_failed = !record.submission.source.is_outputs && record.judging.first_failure() != nullptr;
  return has_failed && call.view.viewer_of(*call.view.entry(record.id)) >= Viewer::pupil;
}

Reply get_submission(const Call& call) {
  const Record record = call.record();
  Json json = json_value(record);
  json["entry"] = json_entry(call.view, *call.view.entry(record.id));
  json["files"] = json_files(record.submission.source);
  json["explainable"] = may_explain(call, record);
  return {dump(json)};
}

Reply get_file(const Call& call) { return file_download(call.record().submission.source, call.request); }

// The diagnosis is stored, and then shown as any other part of the record is.
Reply post_explain(const Call& call) {
  const Record record = call.record();
  if (!may_explain(call, record)) throw NotAllowed("this submission cannot be explained");
  call.contest.work_for(call.view, [&](Store& store, Sandbox& sandbox) {
    try {
      explain(store, sandbox, record.id, ignore_events,
              with_id(call.view.problems(), record.submission.problem.id)->package->ref);
    } catch (const InputError& error) {
      throw JudgeError("{}", error.what());
    }
  });
  return get_submission(call);
}

// DOMjudge's submit client prints this address.
Reply get_link(const Call& call) {
  return redirect(
      fmt::format("/#/submissions/{}", whole_number(call.request.subject, "a submission's number")));
}

}  // namespace

std::vector<ContestRoute> contest_page_routes() {
  using enum Visitor::Role;
  return {{"GET", "/api/room", guest, get_room},
          {"GET", "/api/standings", guest, get_standings},
          {"GET", "/api/settings", guest, get_settings},
          {"POST", "/api/login", guest, post_login},
          {"POST", "/api/logout", spectator, post_logout},
          {"GET", "/api/problems/:id", spectator, get_problem},
          {"GET", "/api/problems/:id/statement", spectator, get_statement_file},
          {"GET", "/api/problems/:id/image", spectator, get_picture},
          {"GET", "/api/problems/:id/inputs", spectator, get_inputs},
          {"GET", "/api/problems/:id/attachments", spectator, get_attachments},
          {"GET", "/api/submissions/:id", contestant, get_submission},
          {"GET", "/api/submissions/:id/file", contestant, get_file},
          {"POST", "/api/submissions/:id/explain", contestant, post_explain},
          {"GET", "/team/submission/:id", guest, get_link}};
}

}  // namespace judge::web
