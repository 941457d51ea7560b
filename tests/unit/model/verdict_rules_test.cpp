#include "judge/model/verdict_rules.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(VerdictRules, MemoryComesBeforeOutputBeforeTimeBeforeACrash) {
  const RunLimits limits{1s, 3s, 100, 100};
  RunOutcome run;
  run.cpu_time = 1s;
  run.memory = 100;
  EXPECT_FALSE(failure_of(run, limits));
  run.exit_status = 1;
  EXPECT_EQ(failure_of(run, limits)->verdict, Verdict::RE);
  run.cpu_time += Duration(1);
  EXPECT_EQ(failure_of(run, limits)->verdict, Verdict::TLE);
  run.stop = Stop::output;
  EXPECT_EQ(failure_of(run, limits)->verdict, Verdict::OLE);
  run.memory = 101;
  EXPECT_EQ(failure_of(run, limits)->verdict, Verdict::MLE);
}

TEST(VerdictRules, ATimeoutIsBorderlineOnlyIfSharingCouldExplainIt) {
  RunOutcome run;
  run.cpu_time = 1100ms;
  EXPECT_TRUE(is_borderline(run, {1s}, 1100ms));
  EXPECT_FALSE(is_borderline(run, {1s}, 20ms));
  EXPECT_FALSE(is_borderline(run, {2s}, 1100ms));
}

}  // namespace
}  // namespace judge
