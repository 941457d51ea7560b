#include "judge/engine/verify/verify.hpp"

#include "judge/cli/shared_options.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/report/terminal/verification_view.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  bool all = false;
  bool fresh = false;
  bool json = false;
  SandboxOptions sandbox;
  OverrideOptions overrides;
};

Exit run(const Options& options) {
  Package package = load_package(options.overrides.find(options.problem));
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  const Verification verification = verify(
      std::move(package), sandbox, {.all = options.all, .fresh = options.fresh, .events = progress.sink()});
  progress.clear();
  Page page;
  write_verification(page, verification);
  print_raw(options.json ? json_text(verification) : page.text());
  return verification.faults.empty() ? Exit::success : Exit::not_accepted;
}

}  // namespace

Command verify_command() {
  static Options options;
  return Command{
      "verify",
      "Check a problem's inputs, answers, solutions and time limit",
      "judge verify spartakiad",
      {problem_argument(options.problem),
       {"--all", "Run every test, even for a solution that keeps timing out", &options.all},
       {"--fresh", "Run everything, even what has not changed since the last time", &options.fresh},
       json_flag(options.json)},
      [] { return run(options); }}
      .with(options.sandbox.parameters())
      .with(options.overrides.parameters());
}

}  // namespace judge
