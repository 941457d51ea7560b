#include <algorithm>

#include "judge/cli/shared_options.hpp"
#include "judge/engine/latex/statement.hpp"
#include "judge/engine/prepare/prepare.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/problem/formats/format.hpp"
#include "judge/problem/writing/exchange.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/statement_file.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/report/terminal/style.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  std::string path;
  std::string format = "icpc";
  bool json = false;
  SandboxOptions sandbox;
};

Target target_named(const std::string& format) {
  if (format == "icpc") return {Dialect::current};
  if (format == "legacy") return {Dialect::legacy, latex_statement};
  if (format == "domjudge") return {Dialect::domjudge, html_statement};
  throw InputError("--format must be icpc, legacy or domjudge, not {}", format);
}

Exit run(const Options& options) {
  const Target target = target_named(options.format);
  Package package = load_package(OverrideOptions().find(options.problem));
  require_convertible(package, target.dialect);
  const Strings losses = lost_in_conversion(package, target.dialect);
  const bool needs_time_limit = package.timing.derived && !is_in_dialect(package, target.dialect);
  const auto lacks_files = [](const TestCase& test) { return test.input.empty() || test.answer.empty(); };
  if (needs_time_limit || package.lacks_jury_points || std::ranges::any_of(package.tests, lacks_files)) {
    Sandbox sandbox = options.sandbox.make();
    Progress progress;
    package = complete(std::move(package), sandbox, progress.sink(), {},
                       needs_time_limit ? Derive::now : Derive::when_needed);
  }
  const TemporaryFolder statements;
  const bool keeps_latex = package.format->is_icpc && target.dialect != Dialect::domjudge;
  export_problem(keeps_latex ? package : with_markdown_statements(package, statements.path()), target,
                 options.path);
  for (const std::string& loss : losses)
    Page(STDERR_FILENO).line({{"Lost in the export: ", Tone::partial}, loss}).print();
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
                  {"--format FORMAT", "icpc (2025-09, the default), legacy (for problemtools) or domjudge",
                   &options.format},
                  json_flag(options.json)},
                 [] { return run(options); }}
      .with(options.sandbox.parameters());
}

}  // namespace judge
