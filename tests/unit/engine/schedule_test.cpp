#include "judge/engine/schedule.hpp"
#include "judge/os/waiting.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <atomic>
#include <random>
#include <thread>

namespace judge {
namespace {

// Schedules made-up runs, so that the test decides how they overlap.
std::vector<TestResult> schedule(size_t count, size_t jobs, const RunTest& run, Schedule plan = {}) {
  ProblemSpec problem;
  problem.groups.emplace_back();
  for (size_t i = 0; i < count; ++i) {
    problem.tests.push_back({std::to_string(i), "", ""});
    plan.tests.push_back(i);
  }
  Scorer scorer(problem);
  Sandbox sandbox(jobs);
  return run_tests(problem, plan, run, scorer, sandbox, ignore_events, {});
}

TEST(Schedule, ABorderlineTimeoutIsRunAgainAlone) {
  std::atomic<int> attempts = 0;
  std::atomic<int> running = 0;
  const auto results = schedule(12, 4, [&](const TestCase& test, Slot& slot, double) -> TestRun {
    const int company = running++;
    std::this_thread::sleep_for(2ms);
    --running;
    if (test.name == "3" && attempts++ == 0) return {{test.name, Verdict::TLE}, {}, true};
    if (test.name == "3") {
      EXPECT_EQ(company, 0);
      EXPECT_EQ(slot.shared_time(), Duration{});
    }
    if (slot.stop().stop_requested()) throw Cancelled();
    return {{test.name}, {}};
  });
  EXPECT_EQ(attempts, 2);
  ASSERT_EQ(results.size(), 12U);
  for (const TestResult& result : results) EXPECT_EQ(result.verdict, Verdict::AC);
}

TEST(Schedule, ResultsAreThoseOfOneJobWhateverTheTiming) {
  std::mt19937 random(1);
  for (int round = 0; round < 50; ++round) {
    std::vector<unsigned> fates(20);
    for (unsigned& fate : fates) fate = random() % 1000;
    const RunTest run = [&](const TestCase& test, Slot&, double) -> TestRun {
      const unsigned fate = fates[std::stoul(test.name)];
      std::this_thread::sleep_for(Duration(fate));
      return {{test.name, fate % 10 == 0 ? Verdict::WA : Verdict::AC}, {}};
    };
    const size_t first_failure =
        std::ranges::find_if(fates, [](unsigned fate) { return fate % 10 == 0; }) - fates.begin();
    const auto results = schedule(fates.size(), 2 + round % 7, run);
    ASSERT_EQ(results.size(), std::min(first_failure + 1, fates.size()));
    for (size_t i = 0; i < results.size(); ++i) EXPECT_EQ(results[i].name, std::to_string(i));
  }
}

TEST(Schedule, ATestInSeveralGroupsRunsOnceAndCountsAtEachOnesWorth) {
  ProblemSpec problem;
  problem.scored = true;
  problem.groups = {scored_root(),
                    {.name = "small", .rule = &score_rules::min, .max_score = 30},
                    {.name = "large", .rule = &score_rules::min, .max_score = 70}};
  problem.tests = {{.name = "small/1", .input = {}, .answer = {}, .group = 1, .max_score = 30, .twins = 0},
                   {.name = "large/1", .input = {}, .answer = {}, .group = 2, .max_score = 70, .twins = 0}};
  for (const bool checker_scores : {false, true}) {
    std::atomic<int> runs = 0;
    const RunTest run = [&](const TestCase& test, Slot&, double) -> TestRun {
      ++runs;
      return {{test.name, Verdict::AC, *test.max_score, test.max_score}, {}, false, checker_scores};
    };
    Scorer scorer(problem);
    Sandbox sandbox(2);
    EXPECT_EQ(run_tests(problem, {{0, 1}}, run, scorer, sandbox, ignore_events, {}).at(1).name, "large/1");
    EXPECT_EQ(scorer.total().score, 100);
    EXPECT_EQ(runs, checker_scores ? 2 : 1);
  }
}

TEST(Schedule, TheEarliestLongRunGetsTheMachineAndTimesOutOnce) {
  std::atomic<int> attempts = 0;
  std::atomic<int> others = 0;
  const RunTest run = [&](const TestCase& test, Slot& slot, double overtime) -> TestRun {
    if (test.name != "0") {
      ++others;
      sleep_unless_stopped(std::chrono::minutes(5), slot.stop());
      --others;
      throw Cancelled();
    }
    ++attempts;
    EXPECT_LT(overtime, 0.25);
    do {
      std::this_thread::sleep_for(50ms);
    } while (others > 0);
    return {{test.name, Verdict::TLE}, {}};
  };
  EXPECT_EQ(schedule(9, 3, run, {.tests = {}, .time_limit = [] { return 1s; }}).size(), 1U);
  EXPECT_EQ(attempts, 1);
}

TEST(Schedule, ATimeoutUnderALimitThatHasGrownIsRunAgain) {
  std::atomic<Duration> limit = Duration(100s);
  int raises = 0;
  const RunTest run = [&](const TestCase& test, Slot&, double) -> TestRun {
    const Duration needed = test.name == "5" ? 900s : 250s;
    return {{test.name, needed < limit.load() ? Verdict::AC : Verdict::TLE}, {}};
  };
  const auto raise = [&](const TestCase&) {
    if (++raises <= 2) limit = limit.load() + 100s;
  };
  const auto results = schedule(
      8, 4, run, {.tests = {}, .time_limit = [&] { return limit.load(); }, .raise_time_limit = raise});
  ASSERT_EQ(results.size(), 6U);
  EXPECT_EQ(results.back().verdict, Verdict::TLE);
  EXPECT_EQ(raises, 3);
}

}  // namespace
}  // namespace judge
