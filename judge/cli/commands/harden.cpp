#include "judge/assist/harden/harden.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/report/json/assist_json.hpp"
#include "judge/report/terminal/assist_views.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/report/terminal/workshop_views.hpp"
#include "judge/service/added_tests/recheck.hpp"
#include "judge/service/submit.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  std::string solution;
  std::string generator;
  std::optional<double> seconds;
  bool save = false;
  bool json = false;
  SandboxOptions sandbox;
  OverrideOptions overrides;
};

std::vector<FoundTest> distinct_inputs(const Hardening& hardening) {
  std::vector<FoundTest> tests;
  for (const Survivor& survivor : hardening.survivors) {
    if (survivor.input && !std::ranges::contains(tests, *survivor.input, &FoundTest::input))
      tests.push_back({*survivor.input, survivor.answer});
  }
  return tests;
}

Exit run(const Options& options) {
  HardenOptions settings;
  if (options.seconds)
    settings.search_time = from_seconds(within(*options.seconds, 0.01, 7 * 24 * 3600, "--seconds"));
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  settings.events = progress.sink();
  const Package package = open_package(options.overrides.find(options.problem), sandbox, progress.sink());
  const auto read = [&](const std::string& file) {
    return announced(read_own_source(package, file, SourceOptions().with_workspace()));
  };
  if (!options.solution.empty()) settings.solution = read(options.solution);
  if (!options.generator.empty()) settings.generator = read(options.generator);

  const Hardening hardening = harden(package, sandbox, settings);
  const std::vector<FoundTest> found = distinct_inputs(hardening);
  const SavedTests saved =
      options.save ? save_found_tests(package.ref, "harden", found, sandbox, progress.sink()) : SavedTests();
  progress.clear();
  Page page;
  write_hardening(page, hardening, options.save);
  write_added(page, package.ref.id, saved.added);
  write_rechecked(page, saved.rechecked);
  print_raw(options.json ? json_text(hardening, saved.added, saved.rechecked) : page.text());
  return found.empty() ? Exit::success : Exit::not_accepted;
}

}  // namespace

Command harden_command() {
  static Options options;
  return Command{"harden",
                 "Find wrong variants of a solution that pass the tests, and inputs that catch them",
                 "judge harden spartakiad --save",
                 {problem_argument(options.problem),
                  {"--solution FILE", "The source to vary; an accepted one of the problem's by default",
                   &options.solution},
                  {"--generator GEN", "A source that takes a seed as its argument and prints an input",
                   &options.generator},
                  {"--seconds N", "How long to search for inputs; 10 by default", &options.seconds},
                  {"--save", "Add those inputs to the problem's tests", &options.save},
                  json_flag(options.json)},
                 [] { return run(options); }}
      .with(options.sandbox.parameters())
      .with(options.overrides.parameters());
}

}  // namespace judge
