#include "judge/engine/schedule.hpp"

#include <map>
#include <set>

#include "judge/engine/parallel.hpp"

namespace judge {
namespace {

struct Scheduler {
  const Problem& problem;
  const Schedule& schedule;
  const RunTest& run;
  Scorer& scorer;
  Sandbox& sandbox;
  const EventSink& events;
  const std::stop_token& stop;

  struct Finished {
    std::optional<TestResult> result;  // absent if the test was skipped
    bool borderline = false;
  };
  std::mutex mutex = {};
  std::map<size_t, std::stop_source> running = {};
  std::map<size_t, Finished> finished = {};  // waiting for earlier tests
  size_t next_to_take = 0;
  bool taking = false;
  std::set<size_t> groups_that_timed_out = {};
  std::vector<TestResult> results = {};

  void work_on(size_t position) {
    std::unique_lock lock(mutex);
    Finished outcome;
    if (is_wanted(position)) {
      std::stop_source own_stop = running[position];
      lock.unlock();
      outcome = attempt(position, own_stop);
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

  Finished attempt(size_t position, std::stop_source& own_stop) {
    const std::stop_callback forward(stop, [&] { own_stop.request_stop(); });
    try {
      return run_in(Sandbox::Use::restartable, position, own_stop.get_token());
    } catch (const Cancelled&) {
      if (stop.stop_requested()) throw;
      return {};
    }
  }

  Finished run_in(Sandbox::Use use, size_t position, const std::stop_token& token) {
    TestRun test_run =
        sandbox.with_slot(use, token, [&](Slot& slot) { return run(test_at(position), slot); });
    return {std::move(test_run.result), test_run.borderline};
  }

  // Once a group has a confirmed timeout, another changes the score only if tests count singly.
  bool timeout_matters(const TestCase& test) const {
    using enum Group::Aggregation;
    const Group::Aggregation aggregation = problem.groups[test.group].aggregation;
    return !groups_that_timed_out.contains(test.group) ||
           (problem.scored && aggregation != all_or_nothing && aggregation != min);
  }

  void take(Finished outcome, std::unique_lock<std::mutex>& lock) {
    const size_t position = next_to_take;
    if (!outcome.result || !is_wanted(position)) return;
    if (outcome.borderline && timeout_matters(test_at(position))) {
      lock.unlock();
      outcome = run_in(Sandbox::Use::alone, position, stop);
      lock.lock();
    }
    const TestResult& result = results.emplace_back(std::move(*outcome.result));
    if (result.verdict == Verdict::TLE) groups_that_timed_out.insert(test_at(position).group);
    scorer.record(schedule.tests[position], result);
    for (auto& [other, its_stop] : running) {
      if (!is_wanted(other)) its_stop.request_stop();
    }
    events({"Running", position + 1, schedule.tests.size(), &result});
  }
};

}  // namespace

std::vector<TestResult> run_tests(const Problem& problem, const Schedule& schedule, const RunTest& run,
                                  Scorer& scorer, Sandbox& sandbox, const EventSink& events,
                                  const std::stop_token& stop) {
  Scheduler scheduler{problem, schedule, run, scorer, sandbox, events, stop};
  events({"Running", 0, schedule.tests.size()});
  // In a batch the other submissions keep the cores busy, and with no test run in vain.
  for_each_in_parallel(schedule.tests.size(), problem.limits.in_batch ? 1 : sandbox.jobs(),
                       [&](size_t position) { scheduler.work_on(position); });
  return std::move(scheduler.results);
}

}  // namespace judge
