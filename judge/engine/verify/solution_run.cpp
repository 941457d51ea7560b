#include "judge/engine/verify/solution_run.hpp"

#include <algorithm>
#include <numeric>

#include "judge/engine/judge.hpp"
#include "judge/engine/schedule.hpp"
#include "judge/engine/verify/assessment.hpp"
#include "judge/problem/reading/expectations.hpp"
#include "judge/task/package_build.hpp"

namespace judge {
namespace {

using Bound = Expectation::Bound;

// Two show that more than one test catches the solution.
constexpr int enough_timeouts = 2;

Problem with_patience(Problem problem) {
  problem.limits.time = from_seconds(to_seconds(problem.limits.time) * problem.timing.too_slow_margin);
  return problem;
}

SolutionReport empty_report(const Problem& problem, const Solution& solution) {
  SolutionReport report{.name = solution.program.name, .label = solution.label};
  report.results.resize(problem.tests.size());
  return report;
}

}  // namespace

SolutionRunner::SolutionRunner(const Problem& problem, bool all, Sandbox& sandbox,
                               const std::stop_token& stop)
    : problem_(problem),
      patient_problem_(with_patience(problem)),
      task_(problem, sandbox, stop),
      patient_task_(patient_problem_, sandbox, stop),
      all_(all),
      sandbox_(sandbox),
      stop_(stop) {}

SolutionRunner::Outcome SolutionRunner::run(const OwnSolution& solution, StepCounter& progress) const {
  const size_t count = problem_.tests.size();
  if (solution.source.language == outputs_language) {
    progress.advance(count);
    return check_outputs(solution);
  }
  SolutionReport report = empty_report(problem_, solution);
  const Build built = build_solution(problem_, solution.source, sandbox_, stop_);
  if (!built.program) {
    progress.advance(count);
    return {report, built.log};
  }

  const RunTest run_one = [&](const TestCase& test, Slot& slot) {
    if (bounds_time(solution, test, Bound::upper)) return run_past_the_limit(*built.program, test, slot);
    TestRun test_run = task_.run_test(*built.program, test, slot);
    // Running a timeout again alone is slow, so it is done only where it would be a fault.
    test_run.borderline &= bounds_time(solution, test, Bound::lower);
    return test_run;
  };
  int timeouts = 0;
  size_t done = 0;
  const EventSink take = [&](const Event& event) {
    if (event.result == nullptr) return;
    report.results[event.done - 1] = *event.result;
    if (event.result->verdict == Verdict::TLE) ++timeouts;
    progress.advance(event.done - std::exchange(done, event.done));
  };
  Schedule schedule{std::vector<size_t>(count), all_, [&](size_t test) {
                      return timeouts < enough_timeouts ||
                             expectations_need(problem_, solution, report, test);
                    }};
  std::iota(schedule.tests.begin(), schedule.tests.end(), 0);
  Scorer scorer(problem_);
  run_tests(problem_, schedule, run_one, scorer, sandbox_, take, stop_);
  progress.advance(count - done);
  return {std::move(report), std::nullopt};
}

SolutionRunner::Outcome SolutionRunner::check_outputs(const OwnSolution& solution) const {
  const Judging judging = judge_source(problem_, solution.source, sandbox_, {.all = true, .stop = stop_});
  SolutionReport report = empty_report(problem_, solution);
  auto test = problem_.tests.begin();
  for (const TestResult& result : judging.tests) {
    test = std::ranges::find(test, problem_.tests.end(), result.name, &TestCase::name);
    report.results[test - problem_.tests.begin()] = result;
  }
  return {std::move(report), std::nullopt};
}

// Lets the program go on to show the margin, but judges it by the real limit.
TestRun SolutionRunner::run_past_the_limit(const Program& program, const TestCase& test, Slot& slot) const {
  TestRun test_run = patient_task_.run_test(program, test, slot);
  test_run.borderline = false;
  if (test_run.result.time > problem_.limits.time) {
    test_run.result = {.name = test.name,
                       .verdict = Verdict::TLE,
                       .max_score = test.max_score,
                       .time = test_run.result.time,
                       .memory = test_run.result.memory};
  }
  return test_run;
}

}  // namespace judge
