#include "judge/cli/shared_options.hpp"
#include "judge/problem/writing/exchange.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {
namespace {

struct Options {
  std::string id;
  bool json = false;
};

Exit run(const Options& options) {
  remove_problem(options.id);
  Page page;
  page.line({fmt::format("Removed {}. Its history and added tests are kept.", options.id)});
  print_raw(options.json ? json_text("removed", {options.id}) : page.text());
  return Exit::success;
}

}  // namespace

Command remove_command() {
  static Options options;
  return {"remove",
          "Delete an imported problem, keeping its history",
          "judge remove hello",
          {{"ID", "The problem's id", &options.id}, json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
