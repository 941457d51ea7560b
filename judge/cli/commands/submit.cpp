#include "judge/service/submit.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/report/json.hpp"
#include "judge/report/progress.hpp"
#include "judge/report/record_view.hpp"
#include "judge/service/intake.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  Strings files;
  std::string user;
  std::string language;
  bool all = false;
  bool samples = false;
  bool json = false;
  SandboxOptions sandbox;
  OverrideOptions overrides;
};

Exit run(const Options& options) {
  const ProblemRef ref = options.overrides.find(options.problem);
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  const Problem problem = open_problem(ref, sandbox, progress.sink());
  const Intake intake =
      read_submission(problem, {options.files.begin(), options.files.end()}, options.language);
  progress.clear();
  for (const std::string& file : intake.ignored) {
    if (!file.ends_with(".in"))
      Page(STDERR_FILENO).line({"Left out " + file + ": it is not named after a test"}).print();
  }

  Store store;
  const Submission submission{ref, options.user.empty() ? login_name() : options.user, intake.source,
                              options.samples};
  const Record record =
      submit(store, sandbox, problem, submission, {.all = options.all, .events = progress.sink()});
  progress.clear();
  Page page;
  write_record(page, record, options.all);
  print_raw(options.json ? json_text(record) : page.text());
  return exit_for(record.judging.verdict);
}

}  // namespace

Command submit_command() {
  static Options options;
  return Command{
      "submit",
      "Judge a solution and record the verdict",
      "judge submit spartakiad solution.cpp",
      {problem_argument(options.problem),
       {"FILE...", "The source; for an output-only problem, also outputs, a folder or a zip", &options.files},
       {"--all", "Run and list every test, even after a failure", &options.all},
       {"--samples", "Run only the samples", &options.samples},
       {"--user NAME", "Record it under this name, not your login", &options.user},
       {"--language ID", "Such as cpp17, cpp23, c or python3; by extension if not given", &options.language},
       json_flag(options.json)},
      [] { return run(options); }}
      .with(options.sandbox.parameters())
      .with(options.overrides.parameters());
}

}  // namespace judge
