#include "judge/cli/shared_options.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/list_views.hpp"
#include "judge/service/browse.hpp"
#include "judge/service/intake.hpp"

namespace judge {
namespace {

struct Options {
  std::string user;
  bool json = false;
};

Exit run(const Options& options) {
  Store store;
  const std::vector<ProblemEntry> entries =
      list_problems(store, options.user.empty() ? login_name() : options.user);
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
          {{"--user NAME", "Show this person's best results", &options.user}, json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
