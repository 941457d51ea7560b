#include "judge/engine/verify/solution_run.hpp"

#include <algorithm>

#include "judge/engine/schedule.hpp"
#include "judge/engine/verify/assessment.hpp"
#include "judge/model/task_type.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

using Bound = Expectation::Bound;

// Two show that more than one test catches the solution.
constexpr int enough_timeouts = 2;

}  // namespace

SolutionRunner::SolutionRunner(const Package& package, bool all, RunCache& runs, Sandbox& sandbox,
                               const std::stop_token& stop)
    : package_(package),
      task_(open_task(package, sandbox, stop)),
      grader_(open_group_grader(package, sandbox, stop)),
      all_(all),
      runs_(runs),
      sandbox_(sandbox),
      stop_(stop) {}

SolutionRunner::Outcome SolutionRunner::run(const OwnSolution& solution, StepCounter& progress) const {
  const size_t count = package_.tests.size();
  SolutionReport report{.name = solution.program.name, .label = solution.label};
  report.results.resize(count);
  const Build built = package_.task->build(package_, solution.source, sandbox_, stop_);
  if (!built.program) {
    progress.advance(count);
    return {report, built.log};
  }

  const RunTest run_one = [&](const TestCase& test, Slot& slot, double /*overtime*/) {
    if (bounds_time(solution, test, Bound::upper)) return run_past_the_limit(*built.program, test, slot);
    // Running a timeout again is slow, so it is done only where it would be a fault.
    const bool must_be_in_time = bounds_time(solution, test, Bound::lower);
    TestRun run =
        runs_.run_test(*task_, *built.program, test, task_->limits_for(*built.program, test, package_.limits),
                       slot, must_be_in_time ? RunCache::Timeouts::forgotten : RunCache::Timeouts::kept);
    run.borderline &= must_be_in_time;
    return run;
  };
  int timeouts = 0;
  size_t done = 0;
  Schedule schedule{.tests = {}, .all = all_, .also = [&](size_t test) {
                      return timeouts < enough_timeouts ||
                             expectations_need(package_, solution, report, test);
                    }};
  for (size_t test = 0; test < count; ++test) {
    if (!solution.source.is_outputs || !package_.tests[test].sample) schedule.tests.push_back(test);
  }
  const EventSink take = [&](const Event& event) {
    if (event.result == nullptr) return;
    TestResult& result = report.results[schedule.tests[event.done - 1]].emplace(*event.result);
    result.time = scaled(result.time, 1 / built.program->time_factor);  // to compare with the problem's limit
    if (result.verdict == Verdict::TLE) ++timeouts;
    progress.advance(event.done - std::exchange(done, event.done));
  };
  Scorer scorer(package_, grader_);
  run_tests(package_, schedule, run_one, scorer, sandbox_, take, stop_);
  progress.advance(count - done);
  return {std::move(report), std::nullopt};
}

// Lets the program go on to show the margin, but judges it by the real limit.
TestRun SolutionRunner::run_past_the_limit(const Program& program, const TestCase& test, Slot& slot) const {
  Limits patient = package_.limits;
  patient.time = scaled(patient.time, package_.timing.too_slow_margin);
  TestRun run = runs_.run_test(*task_, program, test, task_->limits_for(program, test, patient), slot,
                               RunCache::Timeouts::kept);
  run.borderline = false;
  if (run.result.time > scaled(package_.limits.time, program.time_factor * test.time_share)) {
    run.result = {.name = test.name,
                  .verdict = Verdict::TLE,
                  .max_score = test.max_score,
                  .time = run.result.time,
                  .memory = run.result.memory};
  }
  return run;
}

}  // namespace judge
