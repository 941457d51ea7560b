#include "judge/assist/explain/explain.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/report/terminal/record_view.hpp"
#include "judge/service/browse.hpp"

namespace judge {
namespace {

struct Options {
  std::string id;
  bool json = false;
};

Exit run(const Options& options) {
  Store store;
  Record record = show_record(store, parse_submission_id(options.id));
  Sandbox sandbox;
  Progress progress;
  record.judging.diagnosis = explain(store, sandbox, record.id, progress.sink());
  progress.clear();
  Page page;
  write_diagnosis(page, *record.judging.diagnosis);
  print_raw(options.json ? json_text(record) : page.text());
  return Exit::success;
}

}  // namespace

Command explain_command() {
  static Options options;
  return {"explain",
          "Say on which line a submission failed, and why",
          "judge explain 7",
          {{"ID", "The submission's number", &options.id}, json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
