#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using History = PackageTest;

TEST_F(History, FiltersAndLimits) {
  write_sum_problem();
  for (int i = 0; i < 21; ++i) submit_to_sum(sum_solution(), {"--user", "first"});
  submit_to_sum(sum_solution("++a;"), {"--user", "=второй"});
  EXPECT_EQ(judge_json({"history"}).size(), 20U);
  EXPECT_EQ(judge_json({"history"})[0]["id"], 22);
  EXPECT_FALSE(judge_json({"history"})[0].contains("tests"));
  EXPECT_EQ(judge_json({"history", "./sum", "--limit", "0"}).size(), 22U);
  EXPECT_EQ(judge_json({"history", "sum", "--verdict", "wa"}).size(), 1U);
  EXPECT_EQ(judge_json({"history", "--user", "first", "--verdict", "WA"}).size(), 0U);
  EXPECT_EQ(judge_json({"history", "sports"}).size(), 0U);
  EXPECT_THAT(judge({"history", "--csv"}).out, HasSubstr(",sum,'=второй,WA,"));
}

TEST_F(History, TheBestResultIsTheUsersOwn) {
  put_metadata();
  put_test("secret/1", 1);
  judge({"import", "./p"});
  submit(right(), "p", {"--user", "other"});
  submit(wrong_if("True"), "p");
  const auto best = [&](const Strings& command) {
    for (const Json& problem : judge_json(command)) {
      if (problem["id"] == "p") return problem["best"]["verdict"];
    }
    return Json();
  };
  EXPECT_EQ(best({"problems"}), "WA");
  EXPECT_EQ(best({"problems", "--user", "other"}), "AC");
  EXPECT_THAT(refusal({"submit", "p", "solution.py", "--user", std::string(256, 'u')}),
              HasSubstr("up to 255 bytes"));
}

}  // namespace
}  // namespace judge::test
