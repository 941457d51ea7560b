#include "judge/assist/stress/stress.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/report/json/assist_json.hpp"
#include "judge/report/terminal/assist_views.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/service/added_tests/add_tests.hpp"
#include "judge/service/added_tests/recheck.hpp"
#include "judge/service/intake.hpp"
#include "judge/service/submit.hpp"

namespace judge {
namespace {

constexpr double most_seconds = 7 * 24 * 3600;

struct Options {
  std::string problem;
  std::string file;
  std::string generator;
  std::string reference;
  std::string language;
  std::optional<double> seconds;
  std::optional<double> shrink_seconds;
  std::int64_t seed = 1;
  bool save = false;
  bool json = false;
  SandboxOptions sandbox;
  OverrideOptions overrides;
};

StressOptions read_settings(const Options& options) {
  StressOptions settings;
  settings.first_seed =
      static_cast<std::int64_t>(within(static_cast<double>(options.seed), 0, 1e15, "--seed"));
  if (options.seconds)
    settings.search_time = from_seconds(within(*options.seconds, 0.01, most_seconds, "--seconds"));
  if (options.shrink_seconds)
    settings.shrink_time = from_seconds(within(*options.shrink_seconds, 0, most_seconds, "--shrink-seconds"));
  return settings;
}

StressPrograms read_programs(const Options& options, Bytes limit) {
  StressPrograms programs{read_source({options.file}, options.language, limit)};
  if (!options.generator.empty()) programs.generator = read_source({options.generator}, "", limit);
  if (!options.reference.empty()) programs.reference = read_source({options.reference}, "", limit);
  return programs;
}

AddedTests save(const ProblemRef& ref, const Counterexample& found, Sandbox& sandbox,
                const EventSink& events) {
  const TemporaryFolder scratch;
  write_file(scratch / "input", found.input);
  write_file(scratch / "answer", found.expected);
  try {
    return add_tests(ref, {{"stress", "the failing input", scratch / "input", scratch / "answer"}}, false,
                     sandbox, events);
  } catch (const InputError& error) {
    return {{}, {fmt::format("Not saved: {}", error.what())}};  // the input was still found
  }
}

Exit run(const Options& options) {
  const ProblemRef ref = options.overrides.find(options.problem);
  StressOptions settings = read_settings(options);
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  settings.events = progress.sink();
  const Package package = open_package(ref, sandbox, progress.sink());
  const StressReport report =
      stress(package, read_programs(options, package.other_limits.source), sandbox, settings);
  progress.clear();
  Page page;
  write_stress(page, report);
  if (!options.json) page.print();

  AddedTests saved;
  std::vector<Rejudged> rechecked;
  if (report.found && options.save) {
    Store store;
    const std::vector<Record> accepted = accepted_programs(store, ref);
    saved = save(ref, *report.found, sandbox, progress.sink());
    if (!saved.names.empty()) rechecked = recheck(store, sandbox, accepted, progress.sink());
    progress.clear();
    write_added(page, ref.id, saved);
    write_rechecked(page, rechecked);
  }
  print_raw(options.json ? json_text(report, saved, rechecked) : page.text());
  return report.found ? Exit::not_accepted : Exit::success;
}

}  // namespace

Command stress_command() {
  static Options options;
  return Command{
      "stress",
      "Find a small input on which a solution fails",
      "judge stress four-suits solution.cpp --save",
      {problem_argument(options.problem),
       {"FILE", "The solution's source", &options.file},
       {"--generator GEN", "A source that takes a seed as its argument and prints an input",
        &options.generator},
       {"--reference SOLUTION", "A source to compare with, such as a brute force", &options.reference},
       {"--seconds N", "How long to search; 10 by default", &options.seconds},
       {"--shrink-seconds N", "How long at most to shrink; 10 by default", &options.shrink_seconds},
       {"--seed N", "The first seed; 1 by default", &options.seed},
       {"--save", "Add the failing input to the problem's tests", &options.save},
       language_option(options.language),
       json_flag(options.json)},
      [] { return run(options); }}
      .with(options.sandbox.parameters())
      .with(options.overrides.parameters());
}

}  // namespace judge
