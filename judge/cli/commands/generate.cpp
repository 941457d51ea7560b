#include "judge/engine/generate.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/assist_json.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/report/terminal/workshop_views.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  bool json = false;
  SandboxOptions sandbox;
};

Exit run(const Options& options) {
  const Package package = load_package(find_problem(options.problem));
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  const Generation generation = generate(package, sandbox, progress.sink());
  progress.clear();
  Page page;
  write_generation(page, generation);
  print_raw(options.json ? json_text(generation) : page.text());
  return generation.faults.empty() ? Exit::success : Exit::not_accepted;
}

}  // namespace

Command generate_command() {
  static Options options;
  return Command{"generate",
                 "Make or refresh a problem's tests from its generators",
                 "judge generate ./product",
                 {problem_argument(options.problem), json_flag(options.json)},
                 [] { return run(options); }}
      .with(options.sandbox.parameters());
}

}  // namespace judge
