#include "judge/engine/schedule.hpp"

#include <map>
#include <set>

#include "judge/engine/parallel.hpp"
#include "judge/engine/timeout_watch.hpp"

namespace judge {
namespace {

struct Scheduler {
  const ProblemSpec& problem;
  const Schedule& schedule;
  const RunTest& run;
  Scorer& scorer;
  Sandbox& sandbox;
  const EventSink& events;
  const std::stop_token& stop;

  struct Finished {
    std::optional<TestResult> result;  // absent if the test was skipped
    bool borderline = false;
    bool has_checkers_score = false;
    bool awaits_twin = false;  // an earlier one has been started
    Duration time_limit = {};
  };
  std::mutex mutex = {};
  std::map<size_t, std::stop_source> running = {};
  std::map<size_t, Finished> finished = {};  // waiting for earlier tests
  size_t next_to_take = 0;
  bool taking = false;
  std::set<size_t> groups_that_timed_out = {};
  std::map<size_t, std::optional<Finished>> twins =
      {};  // those that have been started, with the result once taken
  std::vector<TestResult> results = {};
  std::optional<TimeoutWatch> watch = {};

  void work_on(size_t position) {
    std::unique_lock lock(mutex);
    Finished outcome;
    const std::optional<size_t> set = test_at(position).twins;
    const bool wanted = is_wanted(position);
    outcome.awaits_twin = wanted && set && !twins.try_emplace(*set).second;
    if (wanted && !outcome.awaits_twin) {
      std::stop_source own_stop = running[position];
      const bool follows_timeout = groups_that_timed_out.contains(test_at(position).group);
      lock.unlock();
      outcome = attempt(position, follows_timeout, own_stop);
      lock.lock();
      running.erase(position);
    }
    finished[position] = std::move(outcome);
    // Whoever closes the gap takes the results, which spares a thread and its wake-ups.
    if (std::exchange(taking, true)) return;
    for (; finished.contains(next_to_take); ++next_to_take)
      take(std::move(finished.extract(next_to_take).mapped()), lock);
    taking = false;
  }

 private:
  const TestCase& test_at(size_t position) const { return problem.tests[schedule.tests[position]]; }
  bool is_wanted(size_t position) const {
    const size_t test = schedule.tests[position];
    return schedule.all || scorer.wanted(test) || (schedule.also && schedule.also(test));
  }

  Duration time_limit() const { return schedule.time_limit ? schedule.time_limit() : Duration{}; }
  bool counts_singly(const TestCase& test) const {
    return !problem.groups[test.group].rule->one_zero_decides;
  }

  Finished attempt(size_t position, bool follows_timeout, std::stop_source& own_stop) {
    const std::stop_callback forward(stop, [&] { own_stop.request_stop(); });
    try {
      return run_in(Sandbox::Use::restartable, position, follows_timeout, own_stop.get_token());
    } catch (const Cancelled&) {
      if (stop.stop_requested()) throw;
      return {};
    }
  }

  Finished run_in(Sandbox::Use use, size_t position, bool follows_timeout, const std::stop_token& token) {
    const TestCase& test = test_at(position);
    return sandbox.with_slot(use, token, [&](Slot& slot) -> Finished {
      const Duration limit = time_limit();
      double overtime = RunLimits().overtime;
      std::optional<TimeoutWatch::Watched> watched;
      if (watch && use != Sandbox::Use::alone) {
        // Where many tests may time out, they do so side by side.
        if (!follows_timeout) overtime = watched.emplace(*watch, position, limit, slot).overtime();
        if (follows_timeout && counts_singly(test)) overtime = until_clearly_too_slow;
      }
      TestRun test_run = run(test, slot, overtime);
      if (watched && test_run.result.verdict != Verdict::TLE) watched->ended_in_time();
      return {std::move(test_run.result), test_run.borderline, test_run.has_checkers_score, false, limit};
    });
  }

  bool missed_too_low_a_limit(const Finished& outcome, const TestCase& test) const {
    if (outcome.result->verdict != Verdict::TLE || !schedule.raise_time_limit) return false;
    if (outcome.time_limit == time_limit()) schedule.raise_time_limit(test);
    return outcome.time_limit < time_limit();
  }

  // The twin's result at this test's worth. A checker's own score holds only for the same worth.
  std::optional<Finished> from_twin(const TestCase& test) const {
    std::optional<Finished> twin = twins.at(*test.twins);
    if (!twin || (twin->has_checkers_score && twin->result->max_score != test.max_score)) return std::nullopt;
    TestResult& result = *twin->result;
    result.name = test.name;
    result.sample = test.sample;
    result.max_score = test.max_score;
    if (passed(result.verdict) && !twin->has_checkers_score) result.score = full_score(test);
    return twin;
  }

  // Once a group has a confirmed timeout, another changes the score only if tests count singly.
  bool timeout_matters(const TestCase& test) const {
    return !groups_that_timed_out.contains(test.group) || counts_singly(test);
  }

  void take(Finished outcome, std::unique_lock<std::mutex>& lock) {
    const size_t position = next_to_take;
    if (!(outcome.result || outcome.awaits_twin) || !is_wanted(position)) return;
    const TestCase& test = test_at(position);
    const auto run_now = [&](Sandbox::Use use) {
      lock.unlock();
      Finished now = run_in(use, position, false, stop);
      lock.lock();
      return now;
    };
    if (outcome.awaits_twin) {
      std::optional<Finished> twin = from_twin(test);
      outcome = twin ? std::move(*twin) : run_now(Sandbox::Use::restartable);
    }
    while (missed_too_low_a_limit(outcome, test)) outcome = run_now(Sandbox::Use::restartable);
    if (outcome.borderline && timeout_matters(test)) outcome = run_now(Sandbox::Use::alone);
    if (test.twins) twins[*test.twins] = outcome;
    const TestResult& result = results.emplace_back(std::move(*outcome.result));
    if (result.verdict == Verdict::TLE) groups_that_timed_out.insert(test.group);
    scorer.record(schedule.tests[position], result);
    events({"Running", position + 1, schedule.tests.size(), &result});  // which may change what `also` wants
    for (auto& [other, its_stop] : running) {
      if (!is_wanted(other)) its_stop.request_stop();
    }
  }
};

}  // namespace

std::vector<TestResult> run_tests(const ProblemSpec& problem, const Schedule& schedule, const RunTest& run,
                                  Scorer& scorer, Sandbox& sandbox, const EventSink& events,
                                  const std::stop_token& stop) {
  Scheduler scheduler{problem, schedule, run, scorer, sandbox, events, stop};
  events({"Running", 0, schedule.tests.size()});
  const size_t threads = schedule.one_at_a_time ? 1 : std::min(sandbox.cores(), schedule.tests.size());
  if (threads > 1 && schedule.time_limit) scheduler.watch.emplace();
  for_each_in_parallel(schedule.tests.size(), threads, [&](size_t position) { scheduler.work_on(position); });
  return std::move(scheduler.results);
}

}  // namespace judge
