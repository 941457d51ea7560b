#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class ExportedNames : public PackageTest {};

TEST_F(ExportedNames, TestsAndSolutionsStayApartAndTheCreditsStay) {
  put_metadata("type: scoring\ncredits: {authors: [One, {name: Two}]}\nlicense: cc by\n");
  put_test("secret/a b", 1);
  put_test("secret/a_b", 2);
  put("submissions/accepted/a.py", right());
  put("submissions/wrong_answer/z.py", "print(0)");
  put("submissions/run_time_error/z.py", "1 / 0");
  succeed({"export", "./p", "out", "--format", "legacy"});
  EXPECT_EQ(grade(wrong_if("n == 1"), "./out"), "PA 50/100");
  EXPECT_EQ(grade(wrong_if("n == 2"), "./out"), "PA 50/100");
  EXPECT_EQ(list_files(path("out/other_submissions")).size(), 2U);
  EXPECT_THAT(read_file(path("out/problem.yaml")), testing::AllOf(HasSubstr("One, Two"), HasSubstr("cc by")));
}

}  // namespace
}  // namespace judge::test
