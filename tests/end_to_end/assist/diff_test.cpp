#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

using Diff = JudgeTest;

TEST_F(Diff, ShowsTheChangedLinesAndVerdicts) {
  write_sum_problem();
  submit_to_sum(sum_solution("if (a > 100) ++a;"), {}, "first.cpp");
  submit_to_sum(sum_solution("// \x1b[2J mended"), {}, "second.cpp");
  const Outcome diff = judge({"diff", "1", "2"});
  EXPECT_THAT(diff.out, HasSubstr("--- first.cpp\n+++ second.cpp\n@@ -3,6 +3,6 @@\n"));
  EXPECT_THAT(diff.out, HasSubstr("\n-  if (a > 100) ++a;\n+  // "));
  EXPECT_THAT(diff.out, testing::ContainsRegex("secret/1 +WA → AC"));
  EXPECT_THAT(diff.out, Not(HasSubstr("\x1b")));

  const Json json = judge_json({"diff", "1", "2"});
  EXPECT_EQ(json["tests"][1]["before"]["verdict"], "WA");
  EXPECT_EQ(json["tests"][1]["after"]["verdict"], "AC");
  EXPECT_THAT(judge({"diff", "2", "2"}).out, HasSubstr("The sources are the same."));
  EXPECT_EQ(judge({"diff", "1", "3"}).status, 2);
}

}  // namespace
}  // namespace judge::test
