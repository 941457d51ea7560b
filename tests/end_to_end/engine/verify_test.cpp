#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

class Verify : public PackageTest {
 protected:
  Verify() {
    put_metadata();
    for (int input = 1; input <= 3; ++input) put_test("secret/" + std::to_string(input), input);
    put("input_validators/range.py", "n = int(input())\nexit(42 if n < 10 else 'too large')");
    put("submissions/accepted/main.py", right());
  }

  Json verify() const { return judge_json({"verify", "./p"}); }
  Strings faults() const { return verify()["faults"]; }
};

TEST_F(Verify, PrintsTheTableAndNamesWhatOneTestCatchesAndWhatWasSkipped) {
  put("submissions/wrong_answer/two.py", wrong_if("n == 2"));
  put("submissions/accepted/Main.hs", "main = return ()");
  put("submissions/accepted/old.py", "#!/usr/bin/python2\nprint 2 * input()");
  put("input_validators/format.ctd", "INT(1, 9) NEWLINE");
  const Outcome outcome = judge({"verify", "./p"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(outcome.out, AllOf(HasSubstr("two.py  .W."), HasSubstr("wrong_answer/two.py: secret/2"),
                                 HasSubstr("Main.hs"), HasSubstr("old.py"), HasSubstr("format.ctd"),
                                 HasSubstr("3 of 3 pass")));
}

TEST_F(Verify, FindsAWrongAnswerFileAndAnInvalidInput) {
  put("data/secret/2.ans", "5\n");
  put_test("secret/4", 10);
  EXPECT_THAT(faults(), ElementsAre("secret/4: the input is not valid: too large",
                                    HasSubstr("accepted/main.py: WA on secret/2")));
  EXPECT_EQ(judge({"verify", "./p"}).status, 1);
}

TEST_F(Verify, FindsSolutionsThatDoNotDoAsTheirFolderSays) {
  put("submissions/wrong_answer/right.py", right());
  put("submissions/wrong_answer/crashes.py", wrong_if("1 / (n - 3) < 0"));
  put("submissions/run_time_error/broken.py", "def");
  EXPECT_THAT(faults(), ElementsAre(HasSubstr("broken.py: it does not compile"),
                                    HasSubstr("crashes.py: RE on secret/3"),
                                    "wrong_answer/right.py: no test gives WA"));
}

TEST_F(Verify, TriesTheValidatorsOnThePackagesExamples) {
  put("data/invalid_input/large.in", "10\n");
  put("data/invalid_input/fine.in", "9\n");
  for (const std::string name : {"invalid_output/same", "valid_output/other"}) put_test(name, 1);
  put("data/invalid_output/same.out", "2\n");
  put("data/valid_output/other.out", "3\n");
  EXPECT_THAT(faults(), ElementsAre(HasSubstr("invalid_input/fine"),
                                    HasSubstr("valid_output/other: this right output gets WA"),
                                    HasSubstr("invalid_output/same: this wrong output gets AC")));
}

TEST_F(Verify, HoldsSolutionsToSubmissionsYaml) {
  put_metadata("type: scoring\n");
  put("data/secret/test_group.yaml", "max_score: 30\n");
  put("submissions/partial/odd.py", wrong_if("n == 2"));
  put("submissions/submissions.yaml",
      "partial/{odd,even}.py:\n  score: [15, 25]\n  secret/{1,3}: {permitted: [AC]}\n");
  EXPECT_THAT(faults(), IsEmpty());
  put("submissions/submissions.yaml",
      "partial/*:\n  score: 10\n  message: sorry\n  secret/1: {required: [WA]}\n");
  EXPECT_THAT(faults(), ElementsAre(HasSubstr("never says \"sorry\""), HasSubstr("it scores 20, not 10"),
                                    HasSubstr("no test in secret/1 gives WA")));
}

TEST_F(Verify, ALegacyScoringPackageMayFileSolutionsLooselyIfOnePassesEveryTest) {
  put("problem.yaml", "type: scoring\nlimits: {time_limit: 1}\n");
  put("data/testdata.yaml", "on_reject: continue\ngrader_flags: always_accept\n");
  put("submissions/accepted/part.py", wrong_if("n == 2"));
  put("submissions/partially_accepted/whole.py", right());
  const Json verified = verify();
  EXPECT_EQ(verified["faults"], Json::array());
  EXPECT_THAT(verified["warnings"].get<Strings>(),
              ElementsAre(HasSubstr("part.py: it is accepted with a score of only 2"),
                          HasSubstr("whole.py: it gets the full score")));
  put("data/secret/3.ans", "7\n");
  EXPECT_THAT(faults(), ElementsAre(HasSubstr("no solution passes every test")));
}

TEST_F(Verify, ReadsDomjudgesTags) {
  put("submissions/mixed/a.py", "# @EXPECTED_RESULTS@: CORRECT, WRONG-ANSWER\n" + wrong_if("n == 2"));
  put("submissions/mixed/b.py", "# @EXPECTED_RESULTS@: TIMELIMIT\n" + right());
  put("submissions/mixed/c.py", "# @EXPECTED_RESULTS@: COMPILER-ERROR\ndef");
  EXPECT_THAT(faults(), ElementsAre("mixed/b.py: it gets AC, not TLE"));
}

TEST_F(Verify, ShowsBothMarginsAndSparesASlowSolutionFurtherTimeouts) {
  put("problem.yaml", "problem_format_version: 2025-09\nlimits: {time_limit: 0.4}\n");
  put("submissions/time_limit_exceeded/spin.py", "while True: pass");
  const Json verified = verify();
  EXPECT_EQ(verified["faults"], Json::array());
  EXPECT_EQ(verified["slowest_in_time"]["solution"], "accepted/main.py");
  EXPECT_EQ(verified["fastest_too_slow"]["time_ms"], 600);
  EXPECT_EQ(verified["solutions"][1]["tests"].size(), 2U);
  EXPECT_EQ(judge_json({"verify", "./p", "--all"})["solutions"][1]["tests"].size(), 3U);
}

TEST_F(Verify, ACheckerThatIsBrokenIsAFault) {
  put("output_validator/check.py", "exit(0)");
  EXPECT_THAT(faults(), ElementsAre(HasSubstr("JE on secret/1")));
  put("output_validator/check.py", "def");
  EXPECT_THAT(faults(), Contains(HasSubstr("output_validator of the problem p does not compile")));
}

TEST_F(Verify, ChecksAnOutputOnlySolutionThatIsMadeOfFiles) {
  put_metadata("type: submit-answer\n");
  put("submissions/wrong_answer/files/1.out", "2\n");
  put("submissions/wrong_answer/files/3.out", "6\n");
  EXPECT_EQ(verify()["solutions"][1]["only_caught_by"], "secret/2");
}

TEST_F(Verify, GivesAValidatorTheTestsFiles) {
  put("input_validators/range.py",
      "import os\nexit(42 if os.path.exists('a.txt') == (input() == '2') else 43)");
  put("data/secret/2.files/a.txt", "");
  EXPECT_THAT(faults(), IsEmpty());
}

// Starts from an empty package.
using VerifyPackage = PackageTest;

TEST_F(VerifyPackage, FindsEmptyGroupsDuplicatesAndTwoTimeLimits) {
  put_metadata();
  put_test("secret/1", 1);
  put("submissions/accepted/a.py", right());
  put_test("secret/2", 1);
  put(".timelimit", "4\n");
  put("data/secret/hard/test_group.yaml", "");
  const Json found = judge_json({"verify", "./p"});
  EXPECT_EQ(found["faults"], Json::array({"data/secret/hard holds no tests"}));
  EXPECT_THAT(found["warnings"].dump(), HasSubstr("secret/2 is a duplicate of secret/1"));
  EXPECT_THAT(found["warnings"].dump(),
              HasSubstr(".timelimit gives a time limit of 4 s, but the one that applies is 1 s"));
}

TEST_F(VerifyPackage, ALegacyWrongSolutionMayFailOtherwiseOnceItIsDecided) {
  put("problem.yaml", "type: scoring\nlimits: {time_limit: 0.3}\n");
  put("data/secret/testdata.yaml", "on_reject: continue\n");
  put_test("secret/a/1", 1);
  put_test("secret/b/1", 2);
  put("submissions/accepted/a.py", right());
  put("submissions/wrong_answer/w.py", "n = int(input())\nwhile n == 2: pass\nprint(0)");
  const Json found = judge_json({"verify", "./p"});
  EXPECT_EQ(found["faults"], Json::array());
  EXPECT_THAT(found["warnings"].dump(), HasSubstr("TLE on secret/b/1"));
}

}  // namespace
}  // namespace judge::test
