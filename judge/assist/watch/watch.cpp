#include "judge/assist/watch/watch.hpp"

#include <algorithm>
#include <ctime>
#include <future>
#include <thread>

#include "judge/assist/explain/explain.hpp"
#include "judge/assist/stress/first_match.hpp"
#include "judge/assist/watch/file_watcher.hpp"
#include "judge/compile/gcc/precompiled.hpp"
#include "judge/model/viewer.hpp"
#include "judge/service/own_work/own_source.hpp"
#include "judge/service/submit.hpp"

namespace judge {
namespace {

using Kind = WatchNews::Kind;

// Judges one save after another, and remembers what the earlier ones showed.
class SaveJudge {
 public:
  SaveJudge(Store& store, Sandbox& sandbox, const WatchOptions& options, FileWatcher& watcher)
      : store_(store), sandbox_(sandbox), options_(options), watcher_(watcher) {}

  void judge(const std::stop_token& stop) {
    saved_at_ = Clock::now();
    Record record;
    record.submitted_at = std::time(nullptr);
    tell({Kind::saved, record});
    try {
      judge_file(record, stop);
      start_requested_headers();
    } catch (const Cancelled&) {
      return;
    } catch (const std::runtime_error& error) {
      tell({.kind = Kind::trouble, .trouble = error.what()});
    }
  }

 private:
  void judge_file(Record& record, const std::stop_token& stop) {
    // Opened each time, so that a test added meanwhile is run.
    const Problem problem = open_problem(options_.problem, sandbox_, options_.events, stop);
    Intake intake = read_own_submission(problem, {options_.file}, options_.source);
    watcher_.also_watch(intake.header_paths);
    record.submission = {options_.problem, options_.user, std::move(intake.source), options_.samples_only};
    const Source& source = record.submission.source;
    Judging& judging = record.judging;

    JudgeOptions rest{.samples_only = options_.samples_only, .events = options_.events, .stop = stop};
    judging = retry_last_failure(problem, source, stop);
    for (const TestResult& test : judging.tests) rest.known[test.name] = test;
    if (!judging.tests.empty()) tell({Kind::retried, record});
    const bool is_settled = judging.verdict == Verdict::CE || (judging.first_failure() && !problem.scored);
    if (!is_settled) judging = judge_source(problem, source, sandbox_, rest);
    if (!is_settled || judging.tests.empty()) conclude(record);

    if (!options_.explain || !sandbox_.confined() || !is_worth_explaining(source, judging)) return;
    const Package package =
        open_package(options_.problem, sandbox_, options_.events, stop, Derive::when_needed);
    judging.diagnosis = diagnose(package, source, judging, sandbox_, options_.events, stop);
    if (record.id != 0) store_.add_diagnosis(record.id, *judging.diagnosis);
    tell({Kind::diagnosed, record});
  }

  // A judging of that one test, or a compile error. It is empty if no test has failed.
  Judging retry_last_failure(const Problem& problem, const Source& source, const std::stop_token& stop) {
    if (!std::ranges::contains(problem.tests, last_failure_, &TestCase::name) || source.is_outputs) return {};
    return judge_source(problem, source, sandbox_,
                        {.only_test = last_failure_, .events = options_.events, .stop = stop});
  }

  void conclude(Record& record) {
    const Judging& judging = record.judging;
    if (!judging.tests.empty()) last_failure_ = judging.first_failure() ? judging.first_failure()->name : "";
    if (judging.score > best_score_) {
      best_score_ = judging.score;
      if (!store_.find_same(record.submission)) {
        const Lease lease = store_.lease_new(record.submission);
        store_.finish(lease, judging);
        record.id = lease.job.submission;
      }
    }
    tell({Kind::judged, record});
  }

  void tell(WatchNews news) const {
    news.since_save = std::chrono::duration_cast<Duration>(Clock::now() - saved_at_);
    news.record = shown_to(Viewer::owner, std::move(news.record));
    options_.news(news);
  }

  Store& store_;
  Sandbox& sandbox_;
  const WatchOptions& options_;
  FileWatcher& watcher_;
  Clock::time_point saved_at_;
  std::string last_failure_;
  double best_score_ = 0;
};

}  // namespace

void watch(Store& store, Sandbox& sandbox, const WatchOptions& options) {
  // A wrong name or language should end the command, not be reported on every save.
  read_submission(open_problem(options.problem, sandbox, options.events), {options.file},
                  options.source.language);
  check_user_name(options.user);
  FileWatcher watcher(options.file);
  SaveJudge saves(store, sandbox, options, watcher);
  for (;;) {
    std::packaged_task<void(std::stop_token)> task([&](const std::stop_token& stop) { saves.judge(stop); });
    std::future<void> ending = task.get_future();
    std::jthread run(std::move(task));
    watcher.wait_for_save();
    run.request_stop();
    ending.get();
  }
}

}  // namespace judge
