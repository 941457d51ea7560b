#include "judge/cli/shared_options.hpp"
#include "judge/model/error.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/style.hpp"
#include "judge/service/browse.hpp"

namespace judge {

namespace {

struct Options {
  std::string id;
  bool json = false;
};

Exit run(const Options& options) {
  Store store;
  const std::int64_t id = show_record(store, parse_submission_id(options.id)).id;
  if (!store.cancel(id)) throw InputError("submission {} is not being judged", id);
  Page page;
  page.line({fmt::format("Cancelled. To judge it after all, run: judge rejudge {}", id)});
  print_raw(options.json ? json_text(show_record(store, id)) : page.text());
  return Exit::success;
}

}  // namespace

Command cancel_command() {
  static Options options;
  return {"cancel",
          "Stop judging a submission, whichever command or server has it",
          "judge cancel 7",
          {{"ID", "The submission's number", &options.id}, json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
