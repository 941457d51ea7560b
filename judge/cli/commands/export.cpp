#include "judge/cli/shared_options.hpp"
#include "judge/engine/latex/statement.hpp"
#include "judge/engine/prepare/prepare.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/writing/exchange.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  std::string path;
  bool json = false;
  SandboxOptions sandbox;
};

Exit run(const Options& options) {
  Problem problem = load_problem(find_problem(options.problem));
  if (problem.format == PackageFormat::polygon) {
    Sandbox sandbox = options.sandbox.make();
    Progress progress;
    prepare(problem, sandbox, progress.sink(), {});
  }
  const TemporaryFolder statements;
  export_problem(with_markdown_statements(problem, statements.path()), options.path);
  Page page;
  page.line({fmt::format("Exported {} to {}, with {}", problem.ref.id, options.path,
                         plural(problem.tests.size(), "test"))});
  print_raw(options.json ? json_place(problem.ref.id, fs::absolute(options.path)) : page.text());
  return Exit::success;
}

}  // namespace

Command export_command() {
  static Options options;
  return Command{"export",
                 "Write a problem, with the tests you added, as an ICPC package",
                 "judge export spartakiad spartakiad.zip",
                 {problem_argument(options.problem),
                  {"PATH", "A new folder, or a file name that ends in .zip or .kpp", &options.path},
                  json_flag(options.json)},
                 [] { return run(options); }}
      .with(options.sandbox.parameters());
}

}  // namespace judge
