#include <algorithm>

#include "judge/assist/explain/explain.hpp"
#include "judge/compile/gcc/precompiled.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/json/json_values.hpp"
#include "judge/service/browse.hpp"
#include "judge/service/intake.hpp"
#include "judge/web/routes/live.hpp"
#include "judge/web/routes/page_parts.hpp"
#include "judge/web/routes/routes.hpp"
#include "judge/web/routes/uploads.hpp"

namespace judge::web {
namespace {

constexpr std::int64_t usual_page = 50;
constexpr std::int64_t longest_page = 1000;

Record requested_record(Site& site, const Request& request) {
  try {
    return show_record(site.store, whole_number(request.subject, "a submission's number"));
  } catch (const InputError&) {
    throw Refusal(404, "there is no submission " + printable(shorten(request.subject, 40)));
  }
}

Json page_json(const Record& record) {
  Json json = json_value(record);
  json["in_place"] = !record.submission.problem.location.empty();
  json["explainable"] = is_worth_explaining(record.submission.source, record.judging);
  return json;
}

Reply get_history(Site& site, const Request& request) {
  HistoryFilter filter{request.field("problem"), request.field("user"),
                       parse_verdict(request.field("verdict")),
                       std::clamp<std::int64_t>(request.number("limit", usual_page), 1, longest_page),
                       request.number("before", 0)};
  if (request.flag("verdict") && !filter.verdict)
    throw InputError("{} is no verdict", quote(request.field("verdict")));
  if (request.flag("name")) filter.among = users_matching(site.store, request.field("name"));
  return {json_text(list_history(site.store, filter))};
}

Reply get_submission(Site& site, const Request& request) {
  const Record record = requested_record(site, request);
  Json json = page_json(record);
  json["files"] = json_files(record.submission.source);
  return {dump(json)};
}

Reply get_file(Site& site, const Request& request) {
  return file_download(requested_record(site, request).submission.source, request);
}

Reply post_submission(Site& site, const Request& request) {
  const ProblemRef ref = named_problem(request);
  Intake intake = read_uploads(load_package(ref), request.files, request.field("language"));
  Submission submission{ref, request.flag("user") ? request.field("user") : login_name(),
                        std::move(intake.source), request.flag("samples")};
  return live_reply([&site, submission = std::move(submission), ignored = std::move(intake.ignored),
                     all = request.flag("all")](const EventSink& events) {
    return Json{{"record", page_json(site.jobs.submit(submission, all, events))},
                {"ignored", json_value(ignored)}};
  });
}

Reply post_rejudge(Site& site, const Request& request) {
  return reply_as_asked(
      request, [&site, record = requested_record(site, request), all = request.flag("all")](
                   const EventSink& events) { return json_value(site.jobs.rejudge(record, all, events)); });
}

Reply post_cancel(Site& site, const Request& request) {
  const std::int64_t id = requested_record(site, request).id;
  if (!Store().cancel(id)) throw Refusal(409, fmt::format("submission {} is not being judged", id));
  return {json_text(show_record(site.store, id))};
}

Reply post_explain(Site& site, const Request& request) {
  return reply_as_asked(request, [&site, id = requested_record(site, request).id](const EventSink& events) {
    Store store;
    Sandbox sandbox = site.fair_share();
    const Diagnosis diagnosis = explain(store, sandbox, id, events);
    start_requested_headers();
    return json_value(diagnosis);
  });
}

}  // namespace

std::vector<Route> submission_routes() {
  return {{"GET", "/api/history", get_history},
          {"GET", "/api/submissions/:id", get_submission},
          {"GET", "/api/submissions/:id/file", get_file},
          {"POST", "/api/problems/:id/submissions", post_submission},
          {"POST", "/api/submissions/:id/rejudge", post_rejudge},
          {"POST", "/api/submissions/:id/cancel", post_cancel},
          {"POST", "/api/submissions/:id/explain", post_explain}};
}

}  // namespace judge::web
