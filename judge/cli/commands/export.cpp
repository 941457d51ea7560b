#include <algorithm>

#include "judge/cli/shared_options.hpp"
#include "judge/engine/latex/statement.hpp"
#include "judge/engine/prepare/prepare.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/writing/exchange.hpp"
#include "judge/problem/writing/writer.hpp"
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
  Package package = load_package(OverrideOptions().find(options.problem));
  const auto lacks_files = [](const TestCase& test) { return test.input.empty() || test.answer.empty(); };
  if (package.lacks_jury_points || std::ranges::any_of(package.tests, lacks_files)) {
    Sandbox sandbox = options.sandbox.make();
    Progress progress;
    package = complete(std::move(package), sandbox, progress.sink());
  }
  const TemporaryFolder statements;
  export_problem(with_markdown_statements(package, statements.path()), options.path);
  for (const std::string& loss : lost_in_conversion(package))
    Page(STDERR_FILENO).line({{"The ICPC format cannot say it all: ", Tone::partial}, loss}).print();
  Page page;
  page.line({fmt::format("Exported {} to {}, with {}", package.ref.id, options.path,
                         plural(package.tests.size(), "test"))});
  print_raw(options.json ? json_place(package.ref.id, fs::absolute(options.path)) : page.text());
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
