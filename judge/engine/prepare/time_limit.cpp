#include "judge/engine/prepare/time_limit.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <set>

#include "judge/engine/parallel.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/os/waiting.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

constexpr Duration longest_run = 30s;
constexpr Duration limit_without_programs = 10s;  // for an output-only problem

struct Run {
  size_t solution;
  const TestCase* test;
  Duration time = {};
};

// Test by test, so that runs side by side are of different solutions, and one that never ends is found out
// once.
std::vector<Run> runs_to_time(const Package& package, const std::vector<const OwnSolution*>& solutions,
                              const TestCase* only) {
  std::vector<Run> runs;
  std::set<std::pair<size_t, size_t>> twins;
  for (const TestCase& test : package.tests) {
    if (only != nullptr && test.name != only->name) continue;
    for (size_t solution = 0; solution < solutions.size(); ++solution) {
      if (sets_the_pace(*solutions[solution], test) &&
          (!test.twins || twins.emplace(solution, *test.twins).second))
        runs.push_back({solution, &test});
    }
  }
  return runs;
}

Duration limit_for(Duration slowest, const Timing& timing) {
  const double steps =
      std::ceil(to_seconds(slowest) * timing.accepted_margin / to_seconds(timing.resolution));
  return timing.resolution * std::max<std::int64_t>(1, std::llround(steps));
}

}  // namespace

TimeLimitSearch::TimeLimitSearch(Package completed, DerivedLimit stored)
    : package_(std::move(completed)), stored_(std::move(stored)) {
  Strings skipped;
  solutions_ = read_own_solutions(package_, skipped);
  std::erase_if(solutions_, [&](const OwnSolution& solution) {
    return solution.source.is_outputs || !sets_the_pace(solution, package_);
  });
}

TimeLimit TimeLimitSearch::finish(const Means& means) const {
  const FileLock turn = wait_for_turn(means.stop);
  return known().is_provisional ? finish_in_turn(means) : known();
}

TimeLimit TimeLimitSearch::raised_past(Duration missed, const TestCase& test, const Sandbox& share,
                                       const EventSink& events, const std::stop_token& stop) const {
  const FileLock turn = wait_for_turn(stop);
  if (const TimeLimit now = known(); !now.is_provisional || now.time > missed) return now;
  Sandbox sandbox = share.whole();
  RunCache runs(package_, sandbox.confined());
  const Means means{runs, sandbox, events, stop};
  // What is hard for the submission is likely to be hard for a solution too. The quickest that would double
  // the limit is tried, or else the slowest. It counts only if it ends on every test.
  const auto candidates = limits_from(all_solutions(), &test, means);
  auto chosen = candidates.lower_bound(2 * missed);
  if (chosen == candidates.end() && !candidates.empty()) --chosen;
  if (chosen == candidates.end() || chosen->first <= missed) return finish_in_turn(means);
  const auto confirmed = limits_from({chosen->second}, nullptr, means);
  if (confirmed.empty() || confirmed.begin()->first <= missed) return finish_in_turn(means);
  stored_.write({confirmed.begin()->first, true});
  return known();
}

FileLock TimeLimitSearch::wait_for_turn(const std::stop_token& stop) const {
  do {
    if (FileLock turn = stored_.try_to_lock()) return turn;
  } while (sleep_unless_stopped(50ms, stop));
  throw Cancelled();
}

TimeLimit TimeLimitSearch::finish_in_turn(const Means& means) const {
  const auto limits = limits_from(all_solutions(), nullptr, means);
  if (limits.empty() && !package_.task->takes_outputs) {
    throw InputError(
        "{} states no time limit, and has no accepted solution that compiles and ends here to derive one "
        "from; pass "
        "--time-limit",
        package_.ref.id);
  }
  // Verdicts may rest on the provisional limit, and a run that is timed again may come out quicker.
  stored_.write({std::max(known().time, limits.empty() ? limit_without_programs : limits.rbegin()->first)});
  return known();
}

TimeLimitSearch::Solutions TimeLimitSearch::all_solutions() const {
  Solutions all;
  for (const OwnSolution& solution : solutions_) all.push_back(&solution);
  return all;
}

std::multimap<Duration, const OwnSolution*> TimeLimitSearch::limits_from(const Solutions& solutions,
                                                                         const TestCase* only,
                                                                         const Means& means) const {
  std::vector<Run> runs = runs_to_time(package_, solutions, only);
  if (runs.empty()) return {};
  Sandbox& sandbox = means.sandbox;
  StepCounter progress(
      {.activity = "Deriving the time limit", .total = runs.size(), .may_take_minutes = true}, means.events);
  const std::unique_ptr<Task> task = open_task(package_, sandbox, means.stop);
  std::vector<std::optional<Program>> programs(solutions.size());
  std::vector<std::atomic<bool>> counts(solutions.size());
  for_each_in_parallel(solutions.size(), sandbox.cores(), [&](size_t index) {
    programs[index] = build_solution(package_, solutions[index]->source, sandbox, means.stop).program;
    counts[index] = programs[index].has_value();
  });
  const auto measure = [&](Run& run, Slot& slot) {
    const Program& program = *programs[run.solution];
    const RunLimits limits =
        task->limits_for(program, *run.test, {longest_run, package_.limits.memory, package_.limits.output});
    const TestResult result =
        means.runs.run_test(*task, program, *run.test, limits, slot, RunCache::Timeouts::kept).result;
    if (result.verdict == Verdict::TLE) counts[run.solution] = false;
    run.time = scaled(result.time, 1 / program.time_factor);
  };
  for_each_in_parallel(runs.size(), sandbox.cores(), [&](size_t index) {
    if (counts[runs[index].solution])
      sandbox.with_slot(Sandbox::Use::shared, means.stop, [&](Slot& slot) { measure(runs[index], slot); });
    progress.advance();
  });
  std::map<size_t, Duration> slowest;
  for (const Run& run : runs) slowest[run.solution] = std::max(slowest[run.solution], run.time);
  std::multimap<Duration, const OwnSolution*> limits;
  for (const auto& [solution, time] : slowest) {
    if (counts[solution]) limits.emplace(limit_for(time, package_.timing), solutions[solution]);
  }
  return limits;
}

}  // namespace judge
