#include "judge/service/rejudge.hpp"
#include "judge/cli/shared_options.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/list_views.hpp"
#include "judge/report/terminal/progress.hpp"

namespace judge {
namespace {

struct Options {
  Strings ids;
  std::string problem;
  bool stale = false;
  bool all = false;
  bool json = false;
  SandboxOptions sandbox;
};

Exit run(const Options& options) {
  if (options.ids.empty() && options.problem.empty() && !options.stale) {
    throw InputError("say what to rejudge: submissions' numbers, --problem or --stale");
  }
  Store store;
  RejudgeChoice choice{{}, recorded_problem(options.problem, store), options.stale};
  for (const std::string& id : options.ids) choice.ids.push_back(parse_submission_id(id));
  Sandbox sandbox = options.sandbox.make();
  Progress progress;
  const std::vector<Rejudged> items = rejudge(store, sandbox, choice, options.all, progress.sink());
  progress.clear();
  Page page;
  items.empty() ? void(page.line({"Nothing to rejudge."})) : write_rejudged(page, items);
  print_raw(options.json ? json_text(items) : page.text());

  Exit worst = Exit::success;
  for (const Rejudged& item : items)
    worst = std::max(worst, item.error.empty()  ? exit_for(item.after.judging.verdict)
                            : item.judge_failed ? Exit::judge_failed
                                                : Exit::bad_input);
  return worst;
}

}  // namespace

Command rejudge_command() {
  static Options options;
  return Command{"rejudge",
                 "Judge submissions again, keeping their old judgings",
                 "judge rejudge --stale",
                 {{"[ID...]", "The submissions' numbers", &options.ids},
                  {"--problem P", "Those to this problem", &options.problem},
                  {"--stale", "Those whose problem has changed, or that got no real verdict", &options.stale},
                  {"--all", "Run every test, even after a failure", &options.all},
                  json_flag(options.json)},
                 [] { return run(options); }}
      .with(options.sandbox.parameters());
}

}  // namespace judge
