#include "judge/assist/diff.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/report/json/assist_json.hpp"
#include "judge/report/terminal/diff_view.hpp"
#include "judge/service/browse.hpp"

namespace judge {
namespace {

struct Options {
  std::string before;
  std::string after;
  bool json = false;
};

Exit run(const Options& options) {
  Store store;
  Record before = show_record(store, parse_submission_id(options.before));
  Record after = show_record(store, parse_submission_id(options.after));
  const SubmissionDiff diff = diff_submissions(std::move(before), std::move(after));
  Page page;
  write_diff(page, diff);
  print_raw(options.json ? json_text(diff) : page.text());
  return Exit::success;
}

}  // namespace

Command diff_command() {
  static Options options;
  return {"diff",
          "Compare two submissions' sources and results",
          "judge diff 7 8",
          {{"ID", "The earlier submission's number", &options.before},
           {"OTHER", "The later one's", &options.after},
           json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
