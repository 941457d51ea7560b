#include "judge/assist/watch/watch.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/report/json/assist_json.hpp"
#include "judge/report/terminal/assist_views.hpp"
#include "judge/report/terminal/progress.hpp"
#include "judge/service/intake.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  std::string file;
  std::string user;

  bool samples = false;
  bool no_explain = false;
  bool json = false;
  SourceOptions source;
  SandboxOptions sandbox;
  OverrideOptions overrides;
};

Exit run(const Options& options) {
  const ProblemRef ref = options.overrides.find(options.problem);
  Store store;
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  bool has_begun = false;
  const auto show = [&](const WatchNews& news) {
    progress.clear();
    if (!std::exchange(has_begun, true))
      Page(STDERR_FILENO).line({"Judging " + options.file + " on every save. Ctrl-C ends it."}).print();
    Page page;
    write_watch_news(page, news);
    print_raw(options.json ? json_text(news) : page.text());
  };
  watch(store, sandbox,
        {.problem = ref,
         .file = options.file,
         .source = options.source.with_workspace(),
         .user = options.user.empty() ? login_name() : options.user,
         .samples_only = options.samples,
         .explain = !options.no_explain,
         .events = progress.sink(),
         .news = show});
}

}  // namespace

Command watch_command() {
  static Options options;
  return Command{"watch",
                 "Judge a solution on every save",
                 "judge watch spartakiad solution.cpp",
                 {problem_argument(options.problem),
                  {"FILE", "The source", &options.file},
                  {"--samples", "Run only the samples", &options.samples},
                  {"--no-explain", "Do not look for the cause of a failure", &options.no_explain},
                  {"--user NAME", "Record improvements under this name, not your login", &options.user},

                  {"--json", "Print one JSON value a line, as things happen", &options.json}},
                 [] { return run(options); }}
      .with(options.source.parameters())
      .with(options.sandbox.parameters())
      .with(options.overrides.parameters());
}

}  // namespace judge
