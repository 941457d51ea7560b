#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

using TimeFactor = JudgeTest;

TEST_F(TimeFactor, ScalesTheLimitOfItsLanguage) {
  write("home/languages.yaml", "shell: {extensions: [sh], run: [sh, '{main}'], time_factor: 2.5}\n");
  write_sum_problem("{time_limit: 0.2}");
  const Json record = submit_to_sum("while :; do :; done", {}, "a.sh");
  EXPECT_EQ(record["time_limit_ms"], 500);
  EXPECT_GT(record["time_ms"], 500);
}

}  // namespace
}  // namespace judge::test
