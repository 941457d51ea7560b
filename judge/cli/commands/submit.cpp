#include "judge/service/submit.hpp"
#include "judge/assist/explain/explain.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/engine/prepare/prepare.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/report/terminal/record_view.hpp"
#include "judge/service/intake.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  Strings files;
  std::string user;
  std::string test;
  bool all = false;
  bool samples = false;
  bool explain = false;
  bool no_explain = false;
  bool json = false;
  SourceOptions source;
  SandboxOptions sandbox;
  OverrideOptions overrides;
};

bool wants_explanation(const Options& options, const Record& record) {
  if (options.no_explain) return false;
  if (options.explain)
    return record.judging.first_failure() != nullptr && record.judging.verdict != Verdict::AC;
  return !options.json && !options.sandbox.unconfined && isatty(STDOUT_FILENO) != 0 &&
         is_worth_explaining(record.submission.source, record.judging);
}

// The verdict stands, and so does the exit status, whatever becomes of this.
Diagnosis try_to_explain(Store& store, Sandbox& sandbox, std::int64_t id) {
  try {
    return explain(store, sandbox, id, Progress().sink());
  } catch (const std::runtime_error& error) {
    return {0, fmt::format("It could not be explained: {}", error.what())};
  }
}

Exit run(const Options& options) {
  const ProblemRef ref = options.overrides.find(options.problem);
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  Package package = load_package(ref);
  if (!package.unused_checker.empty() && !package.checker && !package.interactor &&
      ref.overrides.checker.empty())
    Page(STDERR_FILENO)
        .line({"Left out " + package.unused_checker.string() +
               ": outputs are compared by tokens unless --checker or --interactor names it"})
        .print();
  const Problem problem = prepare(std::move(package), sandbox, progress.sink());
  Intake intake = read_own_submission(problem, {options.files.begin(), options.files.end()},
                                      options.source.with_workspace());
  progress.clear();
  const Submission submission{ref, options.user.empty() ? login_name() : options.user,
                              announced(std::move(intake)), options.samples,
                              options.test.empty() ? "" : find_test(problem, options.test).name};

  Store store;
  Record record =
      submit(store, sandbox, problem, submission, {.all = options.all, .events = progress.sink()});
  progress.clear();
  Page page;
  write_record(page, record, options.all);
  if (!options.json) page.print();
  if (wants_explanation(options, record)) {
    record.judging.diagnosis = try_to_explain(store, sandbox, record.id);
    write_diagnosis(page.line(), *record.judging.diagnosis);
  }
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
       {"--test NAME", "Run only this test", &options.test},
       {"--explain", "After a failure, look for the line at fault; the default on a terminal",
        &options.explain},
       {"--no-explain", "Do not, even on a terminal", &options.no_explain},
       {"--user NAME", "Record it under this name, not your login", &options.user},

       json_flag(options.json)},
      [] { return run(options); }}
      .with(options.source.parameters())
      .with(options.sandbox.parameters())
      .with(options.overrides.parameters());
}

}  // namespace judge
