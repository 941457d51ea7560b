#include "judge/cli/shared_options.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/assist_json.hpp"
#include "judge/report/terminal/assist_views.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/service/added_tests/recheck.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  std::string name;
  bool json = false;
  SandboxOptions sandbox;
};

Exit run(const Options& options) {
  const ProblemRef ref = OverrideOptions().find(options.problem);
  Store store;
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  const RemovedTest removed = remove_test(store, sandbox, ref, options.name, progress.sink());
  progress.clear();
  Page page;
  write_removed(page, ref.id, removed);
  print_raw(options.json ? json_text(removed) : page.text());
  return Exit::success;
}

}  // namespace

Command remove_test_command() {
  static Options options;
  return Command{"remove-test",
                 "Remove a test that you added, and recheck those who ran on it",
                 "judge remove-test spartakiad edge",
                 {problem_argument(options.problem),
                  {"NAME", "The test's name", &options.name},
                  json_flag(options.json)},
                 [] { return run(options); }}
      .with(options.sandbox.parameters());
}

}  // namespace judge
