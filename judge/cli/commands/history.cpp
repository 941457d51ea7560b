#include "judge/cli/shared_options.hpp"
#include "judge/problem/catalog.hpp"
#include "judge/report/csv.hpp"
#include "judge/report/json/json.hpp"
#include "judge/report/terminal/list_views.hpp"
#include "judge/service/browse.hpp"

namespace judge {
namespace {

struct Options {
  std::string problem;
  std::string verdict;
  std::string user;
  std::int64_t limit = 20;
  bool csv = false;
  bool json = false;
};

std::vector<TestBest> best_results(Store& store, const Record& latest, const std::string& user) {
  try {
    return best_by_test(store, load_package(latest.submission.problem), user);
  } catch (const InputError&) {
    return {};  // the history outlives its problem
  }
}

Exit run(const Options& options) {
  Store store;
  const ProblemRef problem = recorded_problem(options.problem, store);
  const HistoryFilter filter{problem.id, options.user,    parse_verdict(options.verdict), options.limit,
                             0,          problem.location};
  if (!options.verdict.empty() && !filter.verdict) {
    throw InputError("--verdict {} is none of AC, PA, WA, TLE, MLE, OLE, RE, CE and JE", options.verdict);
  }
  if (options.limit < 0) throw InputError("--limit must be 0 or more");
  const std::vector<Record> records = list_history(store, filter);
  if (options.json || options.csv) {
    print_raw(options.json ? json_text(records) : history_csv(records));
    return Exit::success;
  }
  Page page;
  if (records.empty()) {
    page.line({"No submissions found. Make one with: judge submit PROBLEM FILE"});
  } else {
    write_history(page, records);
  }
  if (!options.problem.empty() && !records.empty() && records[0].judging.scored) {
    const std::vector<TestBest> best = best_results(store, records[0], options.user);
    if (!best.empty()) write_best_by_test(page.line(), best);
  }
  page.print();
  return Exit::success;
}

}  // namespace

Command history_command() {
  static Options options;
  return {"history",
          "List submissions, newest first",
          "judge history four-suits --verdict WA",
          {{"[PROBLEM]", "Only this problem; for an output-only one, also the best on each test",
            &options.problem},
           {"--verdict V", "Only this verdict, such as AC or WA", &options.verdict},
           {"--user NAME", "Only this person", &options.user},
           {"--limit N", "How many rows; 20 by default, and 0 means all", &options.limit},
           {"--csv", "Print CSV for a spreadsheet", &options.csv},
           json_flag(options.json)},
          [] { return run(options); }};
}

}  // namespace judge
