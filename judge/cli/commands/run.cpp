#include "judge/assist/run/run.hpp"

#include "judge/assist/run/debug.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/engine/prepare/clean_copies.hpp"
#include "judge/model/task_type.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/report/terminal/record_view.hpp"
#include "judge/service/submit.hpp"

namespace judge {

namespace {

constexpr Duration usual_time_limit = 10s;

struct Options {
  std::string file;
  std::string input;
  std::string problem;
  std::string test;
  bool debug = false;
  bool no_explain = false;
  bool json = false;
  SourceOptions source;
  SandboxOptions sandbox;
  OverrideOptions overrides;
};

Package open_for(const Options& options, Sandbox& sandbox, const EventSink& events) {
  if (options.problem.empty()) {
    if (!options.test.empty()) throw InputError("--test needs --problem");
    Overrides overrides = options.overrides.with_workspace();
    overrides.time = overrides.time.value_or(usual_time_limit);
    overrides.interactor.clear();  // the user plays its part
    return package_without_tests(overrides);
  }
  Package package = open_package(options.overrides.find(options.problem), sandbox, events);
  if (!package.task->has_answers)
    throw InputError("{} is {}; to run one test, use judge submit --test", package.ref.id,
                     package.task->name);
  return package;
}

// Its input is empty if that is to be standard input.
TestCase test_for(const Options& options, const Package& package) {
  if (options.test.empty())
    return {.name = "this input", .input = options.input == "-" ? "" : options.input, .answer = {}};
  if (!options.input.empty()) throw InputError("give INPUT or --test, not both");
  return find_test(package, options.test);
}

Exit run(const Options& options) {
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  const Package package = open_for(options, sandbox, progress.sink());
  const Source source = announced(read_own_source(package, options.file, options.source.with_workspace()));
  TestCase test = test_for(options, package);
  // A saved input is given to the program as a test would be: without a byte-order mark or CRLF.
  const CleanCopies copies(fs::is_regular_file(test.input) ? std::vector{test} : std::vector<TestCase>());
  copies.apply(test);
  Page page(STDERR_FILENO);
  if (fs::is_directory(test.input))
    throw InputError("{} is a folder; give the input's file", test.input.string());
  if (options.debug) {
    if (test.input.empty() && isatty(STDIN_FILENO) == 0)
      throw InputError("gdb takes standard input for itself, so give the input as a file");
    progress.sink()({"Compiling"});
    debug(package, test, source, sandbox, [&] {
      progress.clear();
      page.line({{"Type run to start it. Under gdb it is not confined.", Tone::faint}}).print();
    });
  }

  const Descriptor input = test.input.empty() ? Descriptor() : open_for_reading(test.input);
  const auto show = [&](void (*write)(Page&, const RunReport&)) {
    return [&, write](const RunReport& report) {
      progress.clear();
      if (options.json) return;
      print_raw(report.output);
      write(page, report);
      page.print();
    };
  };
  const RunReport report = run_once(package, test, source, sandbox,
                                    {input ? input.get() : STDIN_FILENO, !options.json, !options.no_explain,
                                     progress.sink(), show(write_run_start), show(write_run_end)});
  progress.clear();
  if (options.json) {
    print_raw(json_text(report));
  } else if (report.judging.diagnosis && report.judging.verdict != Verdict::CE) {
    write_diagnosis(page, *report.judging.diagnosis);
    page.print();
  }
  return exit_for(report.judging.verdict);
}

}  // namespace

Command run_command() {
  static Options options;
  std::vector<Parameter> limits = options.overrides.parameters();
  std::erase_if(limits, [](const Parameter& parameter) {
    return !parameter.name().ends_with("-limit") && !parameter.name().ends_with("-file");
  });
  return Command{"run",
                 "Build a source and run it once, on input of your own",
                 "judge run solution.cpp input.txt",
                 {{"FILE", "The source", &options.file},
                  {"[INPUT]", "A file; standard input if not given", &options.input},
                  {"--debug", "Open gdb, with the input redirected", &options.debug},
                  {"--problem P", "Use this problem's limits and named files", &options.problem},
                  {"--test NAME", "Use the input of this test of that problem", &options.test},
                  {"--no-explain", "Do not look for the cause of a crash", &options.no_explain},
                  json_flag(options.json)},
                 [] { return run(options); }}
      .with(options.source.parameters())
      .with(options.sandbox.parameters())
      .with(limits);
}

}  // namespace judge
