#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

using IcpcPackage = PackageTest;

// Accepts any number, and writes how near it is into the file that `name` gives.
std::string scoring_validator(const std::string& name, const std::string& right, const std::string& wrong) {
  return fmt::format(R"(import sys
good = input() == open(sys.argv[2]).read().strip()
print({} if good else {}, file=open(sys.argv[3] + "{}", "w"), flush=True)
sys.exit(42)
)",
                     right, wrong, name);
}

TEST_F(IcpcPackage, OrdersTestsAndFoldersTogetherByName) {
  put_metadata();
  for (const char* name : {"secret/2", "secret/10", "secret/1x/a", "sample/z"}) put_test(name, 1);
  EXPECT_THAT(test_names(), ElementsAre("sample/z", "secret/10", "secret/1x/a", "secret/2"));
  put_metadata("type: submit-answer\n");
  EXPECT_THAT(test_names(), ElementsAre("sample/z", "secret/1x/a", "secret/2", "secret/10"));
}

TEST_F(IcpcPackage, ATestsOwnSettingsReplaceThoseItInherits) {
  put_metadata();
  put_test("secret/loose/1", 1);
  put("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 0.1]\n");
  const std::string nearly = "print(2 * int(input()) + 0.01)";
  EXPECT_EQ(grade(nearly), "AC 100/100");
  put("data/secret/loose/1.yaml", "output_validator_args: [float_tolerance, 0.001]\n");
  EXPECT_EQ(grade(nearly), "WA 0/100");
}

TEST_F(IcpcPackage, GivesASolutionItsArgumentsFilesAndIncludedCode) {
  put_metadata("constants: {factor: 2}\nlanguages: [python3]\n");
  put_test("secret/1", 5);
  put("data/secret/1.yaml", "args: ['3']\n");
  put("data/secret/1.files/rest.txt", "2\n");
  put("include/python3/helper.py", "factor = {{factor}}\n");
  EXPECT_EQ(
      grade("import sys, helper\nprint(helper.factor * (int(sys.argv[1]) + int(open('rest.txt').read())))"),
      "AC 100/100");
  EXPECT_THAT(refusal({"submit", "./p", write("a.cpp", "int main() {}")}),
              HasSubstr("only solutions in python3"));
}

TEST_F(IcpcPackage, StartsAnIncludedGraderThatCallsTheSolution) {
  put_metadata();
  put_test("secret/1", 5);
  put("include/python3/grader.py", "import solution\nprint(solution.twice(int(input())))");
  EXPECT_EQ(grade("def twice(n): return 2 * n"), "AC 100/100");
}

TEST_F(IcpcPackage, ScoresGroupsByTheirAggregationAndDependencies) {
  put_metadata("type: scoring\n");
  int input = 0;
  for (const char* name : {"sample/1", "secret/a/1", "secret/a/2", "secret/b/1", "secret/b/2", "secret/c/1"})
    put_test(name, input++);
  put("data/secret/a/test_group.yaml", "max_score: 20\n");
  put("data/secret/b/test_group.yaml", "max_score: 30\nscore_aggregation: sum\n");
  put("data/secret/c/test_group.yaml", "max_score: 50\nrequire_pass: secret/a\n");
  EXPECT_EQ(grade(wrong_if("n == 0")), "AC 100/100");
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 30/100");
  EXPECT_EQ(grade(wrong_if("n == 3")), "PA 85/100");
  EXPECT_EQ(grade(wrong_if("True")), "WA 0/100");
}

TEST_F(IcpcPackage, TakesScoresFromTheValidator) {
  put_metadata("type: scoring\n");
  put_test("secret/1", 1);
  put_test("secret/2", 2);
  put("output_validator/check.py", scoring_validator("score_multiplier.txt", "1", "0.5"));
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 75/100");
  put("data/secret/test_group.yaml", "max_score: unbounded\nscore_aggregation: min\n");
  put("output_validator/check.py", scoring_validator("score.txt", "700", "300"));
  EXPECT_EQ(grade(wrong_if("n == 1")), "AC 300/null");
}

TEST_F(IcpcPackage, FollowsTheLegacyGraderFlags) {
  put("problem.yaml", "type: scoring\n");
  put(".timelimit", "1\n");
  int input = 0;
  for (const char* name : {"sample/1", "secret/a/1", "secret/a/2", "secret/b/1"}) put_test(name, input++);
  put("data/testdata.yaml", "on_reject: continue\ngrader_flags: ignore_sample\n");
  put("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n");
  put("data/secret/a/testdata.yaml", "on_reject: break\ngrader_flags: min\naccept_score: 40\n");
  put("data/secret/b/testdata.yaml", "grader_flags: min\naccept_score: 60\n");
  EXPECT_EQ(grade(wrong_if("n == 0")), "AC 100/100");
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 60/100");
  put("data/secret/testdata.yaml", "grader_flags: sum\n");
  EXPECT_EQ(grade(wrong_if("n == 1")), "WA 0/100");
}

TEST_F(IcpcPackage, TakesTheTimeLimitFromDomjudgesFiles) {
  put_test("secret/1", 1);
  put("domjudge-problem.ini", "name='Twice'\r\ntimelimit = '2.5'\r\n");
  EXPECT_EQ(submit(right())["time_limit_ms"], 2500);
  put(".timelimit", "3");
  EXPECT_EQ(submit(right())["time_limit_ms"], 3000);
}

TEST_F(IcpcPackage, DerivesAMissingTimeLimitAndRemembersIt) {
  use_own_cache();
  put("problem.yaml", "limits: {time_multiplier: 100, time_resolution: 0.001}\n");
  put_test("secret/1", 1);
  EXPECT_THAT(refusal({"submit", "./p", write("a.py", right())}), HasSubstr("--time-limit"));
  put("submissions/accepted/slow.py", "import time\nwhile time.process_time() < 0.1: pass\n" + right());
  const Json first = submit(right());
  EXPECT_GE(first["time_limit_ms"], 10'000);
  fs::remove_all(path("cache"));
  EXPECT_EQ(submit(right())["time_limit_ms"], first["time_limit_ms"]);
  EXPECT_EQ(judge_json({"show", first["id"].dump()})["stale"], false);
}

TEST_F(IcpcPackage, FollowsLinksWithinAndRefusesThoseThatLeave) {
  put_metadata();
  put_test("sample/1", 1);
  fs::create_directory_symlink("sample", path("p/data/secret"));
  EXPECT_THAT(test_names(), ElementsAre("sample/1", "secret/1"));
  fs::create_symlink(write("private.txt", "2\n"), path("p/data/sample/1.out"));
  EXPECT_THAT(refusal(), HasSubstr("1.out: this link leads outside the package"));
  fs::remove(path("p/data/sample/1.out"));
  fs::create_directory_symlink("..", path("p/data/sample/loop"));
  EXPECT_THAT(refusal(), HasSubstr("loop"));
}

struct Defect {
  std::string name;
  std::string file;
  std::string text;
  std::string message;
};

class BrokenPackage : public PackageTest, public testing::WithParamInterface<Defect> {};

TEST_P(BrokenPackage, IsRefusedWithTheFileTheFieldAndTheCause) {
  put_metadata("type: scoring\n");
  put_test("secret/a/1", 1);
  put(GetParam().file, GetParam().text);
  EXPECT_THAT(refusal(), HasSubstr(GetParam().message));
}

const std::vector<Defect> defects{
    {"MultiPass", "problem.yaml", "type: [multi-pass]", "calls for an output validator"},
    {"Objective", "problem.yaml", "grading: {objective: least}", "grading.objective: expected max or min"},
    {"CustomGrader", "data/testdata.yaml", "grading: custom",
     "testdata.yaml: grading: this needs exactly one program in graders/"},
    {"RejectScore", "data/testdata.yaml", "reject_score: -1",
     "reject_score: a score for rejected tests is not"},
    {"StaticValidator", "static_validator/a.py", "", "a static validator is not supported"},
    {"NewerFormat", "problem.yaml", "problem_format_version: 2031-01", "format version 2031-01 is not"},
    {"Syntax", "problem.yaml", "name: a\nlimits: [1", "problem.yaml: line 2"},
    {"Tab", "problem.yaml", "limits:\n\tmemory: 1",
     "line 2: YAML allows no tab as an indent in \"memory: 1\""},
    {"Utf16", "problem.yaml", "\xFF\xFEn", "problem.yaml is saved as UTF-16"},
    {"NotANumber", "problem.yaml", "limits: {memory: lots}",
     "limits.memory: expected a number, not \"lots\""},
    {"MistypedLimit", "problem.yaml", "limits: {timelimit: 1}",
     "limits.timelimit: unknown key; did you mean time_limit?"},
    {"MistypedGroupKey", "data/secret/test_group.yaml", "maxscore: 5",
     "maxscore: unknown key; did you mean max_score?"},
    {"NoValidator", "problem.yaml", "validation: custom", "calls for an output validator"},
    {"NoAnswer", "data/secret/a/2.in", "1", "2.in has no answer"},
    {"NoMaximum", "data/secret/a/test_group.yaml", "", "a/test_group.yaml: max_score: this group needs one"},
    {"TooManyPoints", "data/secret/a/test_group.yaml", "max_score: 101", "worth 101 in all"},
    {"UnknownGroup", "data/secret/a/test_group.yaml", "require_pass: secret/b",
     "there is no group \"secret/b\""},
};

INSTANTIATE_TEST_SUITE_P(All, BrokenPackage, testing::ValuesIn(defects),
                         [](const auto& defect) { return defect.param.name; });

}  // namespace
}  // namespace judge::test
