#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

// Two solutions and a validator on three tests make nine runs.
class VerifyAgain : public PackageTest {
 protected:
  VerifyAgain() {
    use_own_cache();
    put_limits("time_limit: 20");
    for (int input = 1; input <= 3; ++input) put_test("secret/" + std::to_string(input), input);
    put("input_validators/range.py", "exit(42 if int(input()) < 10 else 43)");
    put("submissions/accepted/main.py", right());
    put("submissions/wrong_answer/two.py", wrong_if("n == 2"));
    first = verify();
  }

  void put_limits(const std::string& limits) const {
    put("problem.yaml", "problem_format_version: 2025-09\nlimits: {" + limits + "}\n");
  }
  Json verify() const { return judge_json({"verify", "./p"}); }

  Json first;
};

TEST_F(VerifyAgain, RepeatsNothingAndReportsTheSame) {
  EXPECT_EQ(std::exchange(first["reused_runs"], 9), 0);
  EXPECT_EQ(verify(), first);
  EXPECT_EQ(judge_json({"verify", "./p", "--fresh"})["reused_runs"], 0);
}

TEST_F(VerifyAgain, RunsOnlyAChangedSolutionOrTest) {
  put("submissions/accepted/main.py", wrong_if("n == 3"));
  Json again = verify();
  EXPECT_EQ(again["reused_runs"], 6);
  EXPECT_THAT(again["faults"].dump(), HasSubstr("WA on secret/3"));
  put("data/secret/3.ans", "-1\n");
  again = verify();
  EXPECT_EQ(again["reused_runs"], 7);
  EXPECT_EQ(again["ok"], true);
  put_test("secret/1", 11);
  again = verify();
  EXPECT_EQ(again["reused_runs"], 6);
  EXPECT_THAT(again["faults"].dump(), HasSubstr("secret/1: the input is not valid"));
}

TEST_F(VerifyAgain, NoticesANewCheckerValidatorOrFlag) {
  put("input_validators/range.py", "exit(43)");
  EXPECT_EQ(verify()["valid_inputs"], 0);
  put("data/secret/test_group.yaml", "output_validator_args: [float_absolute_tolerance, '9']\n");
  EXPECT_THAT(verify()["faults"].dump(), HasSubstr("no test gives WA"));
  put("data/secret/test_group.yaml", "{}");
  put("output_validator/check.py", "exit(42)");
  EXPECT_EQ(verify()["solutions"][0]["verdict"], "AC");
  put("output_validator/check.py", "exit(43)");
  EXPECT_EQ(verify()["solutions"][0]["verdict"], "WA");
}

TEST_F(VerifyAgain, ReusesARunOnlyUnderLimitsThatItKept) {
  put_limits("time_limit: 30");
  EXPECT_EQ(verify()["reused_runs"], 9);
  put_limits("time_limit: 0.001");
  EXPECT_EQ(verify()["solutions"][0]["verdict"], "TLE");
  put_limits("time_limit: 20, memory: 2");
  EXPECT_EQ(verify()["solutions"][0]["verdict"], "MLE");
}

TEST_F(VerifyAgain, StartsAfreshIfItsNotesAreDamaged) {
  const fs::path notes = fs::directory_iterator(path("cache/runs"))->path();
  fs::resize_file(notes, fs::file_size(notes) / 2);
  const Json again = verify();
  EXPECT_EQ(again["reused_runs"], 0);
  EXPECT_EQ(again["ok"], true);
}

}  // namespace
}  // namespace judge::test
