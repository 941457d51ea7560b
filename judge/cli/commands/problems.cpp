#include "judge/cli/shared_options.hpp"
#include "judge/report/json.hpp"
#include "judge/report/list_views.hpp"
#include "judge/service/browse.hpp"

namespace judge {
namespace {

struct Options {
  bool json = false;
};

Exit run(const Options& options) {
  Store store;
  const std::vector<ProblemEntry> entries = list_problems(store);
  Page page;
  write_problems(page, entries);
  print_raw(options.json ? json_text(entries) : page.text());
  return Exit::success;
}

}  // namespace

Command problems_command() {
  static Options options;
  return {"problems",
          "List the problems, with your best result on each",
          "judge problems",
          {json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
