#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class Viewers : public PackageTest {
 protected:
  Viewers() {
    put_metadata();
    put_test("sample/1", 1111);
    put_test("secret/1", 4321);
  }

  std::string shown_as(const std::string& viewer) const {
    return judge({"show", "1", "--as", viewer}).out + judge({"show", "1", "--as", viewer, "--json"}).out;
  }
};

TEST_F(Viewers, AContestantSeesNothingOfASecretTestButItsResult) {
  submit("n = int(input())\nif n != 1111: raise ValueError(n)\nprint(2 * n)\n", "./p", {"--explain"});
  EXPECT_THAT(shown_as("owner"), HasSubstr("ValueError: 4321"));
  EXPECT_THAT(shown_as("contestant"), HasSubstr("RE Run-time error on secret/1"));
  EXPECT_THAT(shown_as("contestant"), Not(testing::ContainsRegex("[^0-9]4321[^0-9]|[^0-9]8642[^0-9]")));
}

TEST_F(Viewers, AContestantSeesASampleAndThePublicOnlyTheVerdict) {
  submit(wrong_if("True"));
  EXPECT_THAT(shown_as("contestant"), HasSubstr(R"(expected "2222")"));
  const Json record = judge_json({"show", "1", "--as", "public"});
  EXPECT_EQ(record["verdict"], "WA");
  EXPECT_EQ(record["tests"], Json::array());
  EXPECT_EQ(judge({"show", "1", "--as", "public", "--source"}).out, "");
  EXPECT_THAT(refusal({"show", "1", "--as", "guest"}), HasSubstr("is none of public, contestant"));
}

}  // namespace
}  // namespace judge::test
