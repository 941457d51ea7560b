#include "judge/cli/shared_options.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/list_views.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  bool json = false;
};

Exit run(const Options& options) {
  const Package package = load_package(OverrideOptions().find(options.problem));
  Page page;
  if (!options.json) write_tests(page, package);
  print_raw(options.json ? json_text(package.tests) : page.text());
  return Exit::success;
}

}  // namespace

Command tests_command() {
  static Options options;
  return {"tests",
          "List a problem's tests, marking those that you added",
          "judge tests spartakiad",
          {problem_argument(options.problem), json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
