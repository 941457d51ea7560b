#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

using Scheduling = JudgeTest;

TEST_F(Scheduling, TheFirstFailedTestDoesNotDependOnWhichFinishesFirst) {
  write_sum_problem();
  const std::string source = sum_solution("if (a == 1) usleep(300000); ++a;", "#include <unistd.h>");
  const Json result = submit_to_sum(source, {"--jobs", "4"});
  ASSERT_EQ(result["tests"].size(), 1U);
  EXPECT_EQ(result["tests"][0]["name"], "sample/1");
  EXPECT_EQ(submit_to_sum(source, {"--all"})["tests"].size(), 2U);
}

}  // namespace
}  // namespace judge::test
