#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class ComparerFlags : public PackageTest {
 protected:
  std::string verdict(const std::string& output, const Strings& options) const {
    return submit("print('" + output + "')", "./p", options)["verdict"];
  }
};

TEST_F(ComparerFlags, ChooseHowAPlainFolderIsChecked) {
  put("1.in", "");
  put("1.out", "1 2\n");
  EXPECT_EQ(verdict("1\\n2", {}), "AC");
  EXPECT_EQ(verdict("1\\n2", {"--checker", "lines"}), "WA");
  EXPECT_EQ(verdict("1 2 ", {"--checker", "lines"}), "AC");
  EXPECT_EQ(verdict("1 2 ", {"--checker", "exact"}), "WA");
  EXPECT_EQ(verdict("1 2.01", {"--checker", "float"}), "WA");
  EXPECT_EQ(verdict("1 2.01", {"--tolerance", "0.1"}), "AC");
  EXPECT_EQ(verdict("3", {"--checker", write("any.py", "exit(42)")}), "AC");
  EXPECT_EQ(verdict("3", {"--checker", write("any.cpp", "// as if with testlib.h\nint main() {}")}), "AC");
}

TEST_F(ComparerFlags, EachChangesOneThing) {
  put_metadata();
  put_test("secret/1", 1);
  put("data/secret/1.ans", "Yes 1.5\n");
  EXPECT_EQ(verdict("YES 1.501", {"--tolerance", "0.01"}), "AC");
  EXPECT_EQ(verdict("YES 1.5", {"--checker", "tokens"}), "AC");
  EXPECT_EQ(verdict("YES 1.5", {"--checker", "lines"}), "WA");
  EXPECT_EQ(verdict("YES 1.5", {"--checker", "lines", "--ignore-case"}), "AC");
  put("data/secret/test_group.yaml", "output_validator_args: [case_sensitive, float_tolerance, '0.1']\n");
  EXPECT_EQ(verdict("YES 1.5", {"--tolerance", "0.01"}), "WA");
  EXPECT_EQ(verdict("Yes 1.55", {"--tolerance", "0.01"}), "WA");
  EXPECT_EQ(verdict("YES 1.55", {"--ignore-case"}), "AC");
  EXPECT_EQ(judge_json({"rejudge", "7"})[0]["verdict"], "AC");
}

}  // namespace
}  // namespace judge::test
