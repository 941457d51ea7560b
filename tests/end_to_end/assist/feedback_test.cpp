#include "tests/harness/class_test.hpp"

namespace judge::test {
namespace {

using Feedback = ClassTest;

constexpr std::string_view overflows = R"(#include <cstdio>
int main() {
  int a = 0, b = 0;
  if (std::scanf("%d %d", &a, &b) != 2) return 1;
  std::fprintf(stderr, "%d", a);
  std::printf("%d\n", a * b);
}
)";

TEST_F(Feedback, TellsEachPersonTheCauseButNoSecretAndGroupsTheClass) {
  write("class/one/product.cpp", overflows);
  write("class/two/product.cpp", std::string(overflows) + "// </pre><script>\n");
  write("class/<b>three/sum.py", multiplies);
  const Outcome outcome = judge({"grade", "class", "--feedback", "pages"});
  EXPECT_THAT(outcome.out, HasSubstr("product: 2 people overflow on secret/1 (one; two)")) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("sum: 1 person gives a wrong answer on sample/1"));

  const std::string page = read_file(path("pages/two.html"));
  for (const char* told :
       {"Wrong answer on the test secret/1: line 1, token 1", "Line 6: The program overflows", "&lt;script>"})
    EXPECT_THAT(page, HasSubstr(told));
  for (const char* secret : {"777777", "888888", "691356641976", "133092680", "<script"})
    EXPECT_THAT(page, Not(HasSubstr(secret)));
  const std::string on_a_sample = read_file(path("pages/ b three.html"));
  EXPECT_THAT(on_a_sample, testing::AllOf(HasSubstr("&lt;b>three"), HasSubstr("<h3>Expected</h3>")));
}

TEST_F(Feedback, GoesIntoAZipUnderTheNamesThatMoodleTakesBack) {
  write("class/Pupil One_7_assignsubmission_file_/sum.py", adds);
  ASSERT_EQ(
      judge({"grade", "class", "--feedback", "pages.zip", "--roster", write("r.csv", "Pupil One\nAbsent\n")})
          .status,
      0);
  unzip(path("pages.zip"), path("pages"));
  EXPECT_THAT(list_files(path("pages")),
              testing::ElementsAre("Pupil One_7_assignsubmission_file_feedback.html"));
}

}  // namespace
}  // namespace judge::test
