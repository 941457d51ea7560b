#include "judge/assist/stress/stress.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/model/task_type.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/assist_json.hpp"
#include "judge/report/terminal/assist_views.hpp"
#include "judge/report/terminal/progress.hpp"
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

  std::optional<double> seconds;
  std::optional<double> shrink_seconds;
  std::int64_t seed = 1;
  bool save = false;
  bool json = false;
  SourceOptions source;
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

StressPrograms read_programs(const Options& options, const Package& package) {
  SourceSettings settings = options.source.with_workspace();
  const auto read = [&](const std::string& file) {
    return announced(read_own_source(package, file, settings));
  };
  StressPrograms programs{read(options.file.empty() ? options.problem : options.file)};
  settings.language.clear();
  if (!options.generator.empty()) programs.generator = read(options.generator);
  if (!options.reference.empty()) programs.reference = read(options.reference);
  return programs;
}

Package open_for(const Options& options, Sandbox& sandbox, const EventSink& events) {
  if (!options.file.empty()) return open_package(options.overrides.find(options.problem), sandbox, events);
  Package package = package_without_tests(options.overrides.with_workspace());
  if (options.generator.empty() || (options.reference.empty() && package.task->has_answers))
    throw InputError("name a problem before the source, or else pass both --generator and --reference");
  if (options.save) throw InputError("--save adds a test to a problem, so name one before the source");
  return package;
}

Exit run(const Options& options) {
  StressOptions settings = read_settings(options);
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  settings.events = progress.sink();
  const Package package = open_for(options, sandbox, progress.sink());
  const ProblemRef& ref = package.ref;
  const StressReport report = stress(package, read_programs(options, package), sandbox, settings);
  progress.clear();
  Page page;
  write_stress(page, report);
  if (!options.json) page.print();

  SavedTests saved;
  if (report.found && options.save) {
    saved = save_found_tests(ref, "stress", {{report.found->input, report.found->expected}}, sandbox,
                             progress.sink());
    progress.clear();
    write_added(page, ref.id, saved.added);
    write_rechecked(page, saved.rechecked);
  }
  print_raw(options.json ? json_text(report, saved.added, saved.rechecked) : page.text());
  return report.found ? Exit::not_accepted : Exit::success;
}

}  // namespace

Command stress_command() {
  static Options options;
  return Command{
      "stress",
      "Find a small input on which a solution fails",
      "judge stress four-suits solution.cpp --save",
      {{"PROBLEM", "An id or a problem's folder; leave it out if there is none", &options.problem},
       {"[FILE]", "The solution's source", &options.file},
       {"--generator GEN", "A source that takes a seed as its argument and prints an input",
        &options.generator},
       {"--reference SOLUTION", "A source to compare with, such as a brute force", &options.reference},
       {"--seconds N", "How long to search; 10 by default", &options.seconds},
       {"--shrink-seconds N", "How long at most to shrink; 10 by default", &options.shrink_seconds},
       {"--seed N", "The first seed; 1 by default", &options.seed},
       {"--save", "Add the failing input to the problem's tests", &options.save},

       json_flag(options.json)},
      [] { return run(options); }}
      .with(options.source.parameters())
      .with(options.sandbox.parameters())
      .with(options.overrides.parameters());
}

}  // namespace judge
