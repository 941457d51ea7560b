#include "judge/engine/prepare/time_limit.hpp"

#include <algorithm>
#include <cmath>

#include "judge/engine/parallel.hpp"
#include "judge/engine/step_counter.hpp"
#include "judge/engine/verify/own_solutions.hpp"
#include "judge/problem/derived_limit.hpp"
#include "judge/task/package_build.hpp"
#include "judge/task/task.hpp"

namespace judge {
namespace {

constexpr Duration longest_run = 30s;
constexpr Duration limit_without_programs = 10s;  // for an output-only problem

// Nothing if the solution does not compile or never ends: `verify` reports that, and it sets no limit.
std::optional<Duration> slowest_run(const Package& package, const Task& task, const OwnSolution& solution,
                                    Sandbox& sandbox, const std::stop_token& stop) {
  const std::optional<Program> program = build_solution(package, solution.source, sandbox, stop).program;
  if (!program) return std::nullopt;
  Duration slowest = {};
  for (const TestCase& test : package.tests) {
    if (!sets_the_pace(solution, test)) continue;
    const RunLimits limits =
        task.limits_for(*program, test, {longest_run, package.limits.memory, package.limits.output});
    const TestResult result = sandbox.with_slot(Sandbox::Use::shared, stop, [&](Slot& slot) {
      return task.run_test(*program, test, limits, slot).result;
    });
    if (result.verdict == Verdict::TLE) return std::nullopt;
    slowest = std::max(slowest, result.time);
  }
  return scaled(slowest, 1 / program->time_factor);
}

}  // namespace

Duration derive_time_limit(const Package& package, Sandbox& sandbox, const EventSink& events,
                           const std::stop_token& stop) {
  Strings skipped;
  std::vector<OwnSolution> solutions = read_own_solutions(package, skipped);
  std::erase_if(solutions, [&](const OwnSolution& solution) {
    return solution.source.is_outputs || !sets_the_pace(solution, package);
  });
  StepCounter progress("Deriving the time limit", solutions.size(), events);
  const std::unique_ptr<Task> task = open_task(package, sandbox, stop);
  std::vector<std::optional<Duration>> times(solutions.size());
  for_each_in_parallel(solutions.size(), sandbox.cores(), [&](size_t index) {
    times[index] = slowest_run(package, *task, solutions[index], sandbox, stop);
    progress.advance();
  });
  const std::optional<Duration> slowest = times.empty() ? std::nullopt : std::ranges::max(times);
  if (!slowest && package.task->takes_outputs) return limit_without_programs;
  if (!slowest) {
    throw InputError(
        "{} states no time limit, and has no accepted solution that runs here to derive one from; pass "
        "--time-limit",
        package.ref.id);
  }
  const Timing& timing = package.timing;
  const double steps =
      std::ceil(to_seconds(*slowest) * timing.accepted_margin / to_seconds(timing.resolution));
  return timing.resolution * std::max<std::int64_t>(1, std::llround(steps));
}

}  // namespace judge
