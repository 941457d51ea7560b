#include "judge/model/scorer.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

namespace judge {
namespace {

using Acceptance = Group::Acceptance;

// Builds a scored problem group by group.
struct Scheme {
  ProblemSpec problem;

  explicit Scheme(std::optional<double> max_score) {
    problem.scored = true;
    problem.groups = {
        {.name = "", .rule = &score_rules::sum, .max_score = max_score, .stop_on_failure = false}};
  }

  size_t add(const Group& group, int tests, double worth = 0) {
    problem.groups.push_back(group);
    const size_t index = problem.groups.size() - 1;
    const bool sample = group.role == Group::Role::samples || group.role == Group::Role::ignored_samples;
    for (int i = 0; i < tests; ++i) {
      problem.tests.push_back(
          {.name = "", .input = {}, .answer = {}, .group = index, .sample = sample, .max_score = worth});
    }
    return index;
  }
};

Group subtask(double worth, std::vector<size_t> required = {}) {
  return {
      .name = "subtask", .max_score = worth, .required = std::move(required), .role = Group::Role::subtask};
}

struct Outcome {
  Total total;
  std::string run;  // the verdicts given, with a dash for each test that was not wanted
};

// One letter a test: Accepted, Half the points, Wrong, Too slow or Judge error.
Outcome play(const ProblemSpec& problem, std::string verdicts, bool record_unwanted = false) {
  static const std::map<char, Verdict> meanings{
      {'A', Verdict::AC}, {'H', Verdict::PA}, {'W', Verdict::WA}, {'T', Verdict::TLE}, {'J', Verdict::JE}};
  Scorer scorer(problem);
  for (size_t test = 0; test < verdicts.size(); ++test) {
    const double share = verdicts[test] == 'A' ? 1 : verdicts[test] == 'H' ? 0.5 : 0;
    const TestResult result{
        .name = "", .verdict = meanings.at(verdicts[test]), .score = share * *problem.tests[test].max_score};
    if (!scorer.wanted(test)) verdicts[test] = '-';
    if (verdicts[test] != '-' || record_unwanted) scorer.record(test, result);
  }
  return {scorer.total(), verdicts};
}

ProblemSpec pass_fail(size_t tests) {
  ProblemSpec problem;
  problem.groups = {Group{}};
  problem.tests.resize(tests);
  return problem;
}

TEST(Scoring, PassFailStopsAtTheFirstFailureAndTakesItsVerdict) {
  const Outcome failed = play(pass_fail(4), "ATWJ");
  EXPECT_EQ(failed.run, "AT--");
  EXPECT_EQ(failed.total.verdict, Verdict::TLE);
  EXPECT_EQ(failed.total.score, 0);
  EXPECT_EQ(play(pass_fail(4), "AAAA").total.score, 100);
}

TEST(Scoring, TestsThatWereNotRunEarnNothing) { EXPECT_EQ(play(pass_fail(4), "AA").total.score, 0); }

TEST(Scoring, SeventhsAddUpToAFullScore) {
  Scheme scheme(100);
  scheme.add({.name = "secret", .rule = &score_rules::sum, .stop_on_failure = false}, 7, 100.0 / 7);
  EXPECT_EQ(play(scheme.problem, "AAAAAAA").total.score, 100);
  EXPECT_EQ(play(scheme.problem, "AAAAAAA").total.verdict, Verdict::AC);
  EXPECT_EQ(play(scheme.problem, "WAAAAAH").total.verdict, Verdict::PA);
  EXPECT_EQ(play(scheme.problem, "TWWWWWW").total.verdict, Verdict::TLE);
  EXPECT_EQ(play(scheme.problem, "AAAAAAJ").total.verdict, Verdict::JE);
}

TEST(Scoring, AFailedSubtaskSkipsAllThatDependOnIt) {
  Scheme scheme(100);
  const size_t first = scheme.add(subtask(10), 2);
  const size_t second = scheme.add(subtask(20, {first}), 1);
  scheme.add(subtask(30, {second}), 1);
  scheme.add(subtask(40), 1);
  const Outcome outcome = play(scheme.problem, "WAAAA");
  EXPECT_EQ(outcome.run, "W---A");
  EXPECT_EQ(outcome.total.score, 40);
  ASSERT_EQ(outcome.total.groups.size(), 4U);
  EXPECT_FALSE(outcome.total.groups[0].skipped);
  EXPECT_TRUE(outcome.total.groups[2].skipped);
}

TEST(Scoring, ARejectedGroupStopsItsParentButAPartlyAcceptedOneDoesNot) {
  Scheme scheme(5);
  const Group legacy{
      .name = "", .rule = &score_rules::sum, .max_score = 5, .acceptance = Acceptance::if_any_passes};
  Group child = legacy;
  child.parent = scheme.add(legacy, 0);
  child.stop_on_failure = false;
  scheme.add(child, 2, 1);
  scheme.add(child, 2, 1);
  scheme.add(child, 1, 1);
  const Outcome outcome = play(scheme.problem, "WAWWA");
  EXPECT_EQ(outcome.run, "WAWW-");
  EXPECT_EQ(outcome.total.score, 1);
}

TEST(Scoring, SamplesAreWorthNothingAndPassingOnlyThemIsNoFailure) {
  Scheme scheme(100);
  scheme.add({.name = "sample", .max_score = 0, .role = Group::Role::samples}, 1);
  scheme.add(subtask(100), 1);
  EXPECT_EQ(play(scheme.problem, "WA").total.verdict, Verdict::AC);
  EXPECT_EQ(play(scheme.problem, "A").total.verdict, Verdict::AC);
  EXPECT_EQ(play(scheme.problem, "A").total.score, 0);
}

TEST(Scoring, WithoutAMaximumOnlyFailuresDenyAcceptance) {
  Scheme scheme(std::nullopt);
  scheme.add({.name = "", .rule = &score_rules::average, .max_score = {}, .stop_on_failure = false}, 2, 8);
  EXPECT_EQ(play(scheme.problem, "AH").total.verdict, Verdict::AC);
  EXPECT_EQ(play(scheme.problem, "AH").total.score, 6);
  EXPECT_EQ(play(scheme.problem, "AW").total.verdict, Verdict::PA);
}

// Subtasks of each current kind, with random dependencies on earlier ones.
ProblemSpec random_subtasks(std::mt19937& random) {
  Scheme scheme(0);
  for (size_t count = 1 + random() % 5, index = 1; index <= count; ++index) {
    const int tests = 1 + static_cast<int>(random() % 4);
    Group group = subtask(12.0 * static_cast<double>(1 + random() % 5));
    group.rule = std::array{&score_rules::all_or_nothing, &score_rules::sum, &score_rules::min}[random() % 3];
    group.stop_on_failure = group.rule != &score_rules::sum;
    for (size_t earlier = 1; earlier < index; ++earlier) {
      if (random() % 3 == 0) group.required.push_back(earlier);
    }
    scheme.add(group, tests, *group.max_score / (group.rule == &score_rules::sum ? tests : 1));
    *scheme.problem.groups[0].max_score += *group.max_score;
  }
  return scheme.problem;
}

// The rules read straight from the specification, with every test run.
double score_by_the_book(const ProblemSpec& problem, const std::string& verdicts) {
  std::vector<bool> clean(problem.groups.size());
  double total = 0;
  for (size_t index = 1; index < problem.groups.size(); ++index) {
    const Group& group = problem.groups[index];
    if (!std::ranges::all_of(group.required, [&](size_t other) { return clean[other]; })) continue;
    std::string own;
    for (size_t test = 0; test < verdicts.size(); ++test) {
      if (problem.tests[test].group == index) own += verdicts[test];
    }
    const auto count = [&](char letter) { return static_cast<double>(std::ranges::count(own, letter)); };
    clean[index] = count('W') == 0;
    if (group.rule == &score_rules::sum) {
      total += *group.max_score * (count('A') + count('H') / 2) / static_cast<double>(own.size());
    } else if (clean[index]) {
      total += *group.max_score / (group.rule == &score_rules::min && count('H') > 0 ? 2 : 1);
    }
  }
  return total;
}

TEST(Scoring, SkippingTestsNeverChangesTheScore) {
  std::mt19937 random(1);
  for (int round = 0; round < 3000; ++round) {
    const ProblemSpec problem = random_subtasks(random);
    std::string verdicts;
    while (verdicts.size() < problem.tests.size()) verdicts += "AAAAAAHW"[random() % 8];
    const Total lazy = play(problem, verdicts).total;
    const Total eager = play(problem, verdicts, true).total;
    ASSERT_DOUBLE_EQ(lazy.score, score_by_the_book(problem, verdicts)) << "round " << round;
    ASSERT_EQ(lazy.score, eager.score) << "round " << round;
    ASSERT_EQ(lazy.verdict, eager.verdict) << "round " << round;
    ASSERT_EQ(lazy.verdict == Verdict::AC, lazy.score == *lazy.max_score) << "round " << round;
  }
}

}  // namespace
}  // namespace judge
