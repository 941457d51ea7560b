#include "judge/engine/latex/statement.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/statement_view.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  std::string language;
  bool json = false;
};

Exit run(const Options& options) {
  const Package package = load_package(OverrideOptions().find(options.problem));
  const Statement statement = with_latex_converted(package, load_statement(package, options.language));
  Page page;
  write_statement(page, package, statement);
  print_raw(options.json ? json_text(package, statement) : page.text());
  return Exit::success;
}

}  // namespace

Command statement_command() {
  static Options options;
  return {"statement",
          "Print a problem's statement and samples",
          "judge statement four-suits --lang ru",
          {problem_argument(options.problem),
           {"--lang CODE", "The statement's language, such as en or ru", &options.language},
           json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
