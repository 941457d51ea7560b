#include <nettle/base64.h>

#include "judge/assist/feedback.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/feedback.hpp"
#include "judge/service/grade/grade.hpp"
#include "judge/service/grade/roster.hpp"
#include "judge/web/routes/live.hpp"
#include "judge/web/routes/routes.hpp"
#include "judge/web/routes/uploads.hpp"

namespace judge::web {
namespace {

std::string base64(std::string_view bytes) {
  std::string text(BASE64_ENCODE_RAW_LENGTH(bytes.size()), '\0');
  base64_encode_raw(text.data(), bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
  return text;
}

ClassWork requested_class(const Request& request) {
  if (request.files.empty())
    throw InputError("there is nothing to grade: choose the export, or the class's folder");
  ClassOptions options;
  const std::string chosen = request.field("problems");
  for (const std::string_view id : split_lines(chosen))
    options.problems.push_back(named_problem({{}, std::string(id)}));
  if (request.flag("roster")) {
    const Uploads roster({{"the roster", std::string(request.contents("roster"))}});
    options.roster = roster.naming_files([&] { return read_roster(roster.top_level()[0]); });
  }
  const Uploads uploads(request.files);
  const fs::path& top = uploads.top_level().size() == 1 ? uploads.top_level()[0] : uploads.folder();
  ClassWork work = uploads.naming_files([&] { return read_class(top, std::move(options)); });
  for (Work& piece : work.pieces) piece.shown = uploads.by_name(piece.shown);
  for (LeftOut& file : work.unplaced) {
    file = {uploads.by_name(file.file), replace_all(file.reason, "pass --problem", "choose its problem")};
  }
  if (work.pieces.empty() && work.unplaced.empty()) throw InputError("there are no files to grade in it");
  return work;
}

// The server keeps nothing but the submissions, so the downloads come with the reply.
Reply post_class(Site& site, const Request& request) {
  return reply_as_asked(request, [&site, work = requested_class(request),
                                  wants_feedback = request.flag("feedback")](const EventSink& events) {
    Store store;
    Sandbox sandbox = site.fair_share();
    GradeBook book = grade(work, store, sandbox, events);
    if (wants_feedback) explain_class(book, store, sandbox, events);
    Json json = json_value(book);
    try {
      json["csv"] = grade_book_csv(book);
    } catch (const InputError& error) {
      json["notes"].push_back("There are no scores to download: " +
                              replace_all(error.what(), "with --problem", "above"));
    }
    const TemporaryFolder scratch;
    const auto results_of = [&](const GradeBook::Row& row) { return feedback_for(row, store); };
    if (wants_feedback && write_feedback(book, results_of, scratch / "feedback.zip") > 0)
      json["feedback"] = base64(read_file(scratch / "feedback.zip"));
    return json;
  });
}

}  // namespace

std::vector<Route> class_routes() { return {{"POST", "/api/class", post_class}}; }

}  // namespace judge::web
