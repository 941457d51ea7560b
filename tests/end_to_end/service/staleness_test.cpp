#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class Staleness : public PackageTest {
 protected:
  Staleness() { put_test("secret/1", 1); }

  bool is_stale(int id) const { return judge_json({"show", std::to_string(id)})["stale"]; }
  void add_test(const std::string& name, int input) const {
    const Outcome added = judge({"add-test", "./p", write(name + ".in", std::to_string(input)),
                                 write(name + ".ans", std::to_string(2 * input))});
    ASSERT_EQ(added.status, 0) << added;
  }
};

TEST_F(Staleness, ChangedTestsMakeVerdictsStaleUntilRejudged) {
  write_sum_problem();
  EXPECT_EQ(submit_to_sum(sum_solution())["stale"], false);
  write("sum/data/secret/1.ans", "3999999993\n");
  EXPECT_EQ(judge_json({"history"})[0]["stale"], false);
  write("sum/data/secret/1.ans", "3999999994\n");
  EXPECT_EQ(judge_json({"history"})[0]["stale"], true);
  EXPECT_EQ(judge_json({"rejudge", "--stale"})[0]["verdict"], "WA");
  EXPECT_EQ(judge_json({"rejudge", "--stale"}).size(), 0U);
  EXPECT_EQ(sql("SELECT group_concat(verdict) FROM judgings"), "AC,WA");
}

TEST_F(Staleness, AVerdictGoesStaleWithTheTestsButNotWithTheStatement) {
  put_metadata();
  const std::string id = submit(right())["id"].dump();
  put("statement/problem.en.md", "Double it.\n");
  EXPECT_EQ(judge_json({"show", id})["stale"], false);
  put_test("secret/1", 2);
  EXPECT_EQ(judge_json({"show", id})["stale"], true);
}

TEST_F(Staleness, FollowsADerivedTimeLimit) {
  const std::string metadata = "problem_format_version: 2025-09\nlimits: {time_resolution: ";
  put("problem.yaml", metadata + "5}\n");
  put("submissions/accepted/a.py", right());
  judge({"verify", "./p"});
  EXPECT_EQ(submit(right())["time_limit_ms"], 5000);
  put("submissions/accepted/b.py", right());
  judge({"verify", "./p"});
  EXPECT_FALSE(is_stale(1));
  put("problem.yaml", metadata + "7}\n");
  EXPECT_TRUE(is_stale(1));
  EXPECT_EQ(judge_json({"rejudge", "--stale"})[0]["time_limit_ms"], 7000);
  EXPECT_FALSE(is_stale(1));
}

TEST_F(Staleness, AVerdictUnderAProvisionalLimitHoldsUnderAnyHigherOne) {
  const std::string metadata = "problem_format_version: 2025-09\nlimits: {time_resolution: ";
  put("problem.yaml", metadata + "5}\n");
  put("submissions/accepted/a.py", right());
  EXPECT_EQ(submit(right())["time_limit_provisional"], true);
  put("problem.yaml", metadata + "7}\n");
  judge({"verify", "./p"});
  EXPECT_FALSE(is_stale(1));
  put("problem.yaml", metadata + "4}\n");
  EXPECT_TRUE(is_stale(1));
}

TEST_F(Staleness, PointsOnATestDoNotPassToAnotherOfItsName) {
  put_metadata("type: [scoring, submit-answer]\n");
  add_test("extra", 5);
  EXPECT_EQ(judge_json({"submit", "./p", write("1.out", "2"), write("extra.out", "10")})["score"], 200);
  judge({"remove-test", "./p", "extra"});
  add_test("extra", 6);
  EXPECT_THAT(judge({"history", "./p"}).out, testing::ContainsRegex("Together +100/200"));
  put_test("secret/1", 3);
  EXPECT_THAT(judge({"history", "./p"}).out, testing::ContainsRegex("Together +0/200"));
}

}  // namespace
}  // namespace judge::test
