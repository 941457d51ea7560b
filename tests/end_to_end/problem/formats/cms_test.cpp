#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

class CmsPackage : public PackageTest {
 protected:
  CmsPackage() {
    put_task("infile: ''\noutfile: ''\n");
    put("gen/GEN",
        "# n\n#ST: 0\n#COPY: gen/example.txt\n\n#ST: 30\n#STNAME: small\n2\n3 # odd\n#ST: 70\n#STNAME: "
        "large\n40\n");
    put("gen/example.txt", "1\n");
    put("gen/generator.py", "import sys\nprint(sys.argv[1])\n");
    put("sol/solution.py", right());
  }

  void put_task(const std::string& more, const std::string& file = "task.yaml") const {
    put(file, "name: twice\ntitle: Twice\ntime_limit: 2.5\nmemory_limit: 256\n" + more);
  }
};

TEST_F(CmsPackage, GeneratesItsTestsAndScoresSubtasks) {
  EXPECT_THAT(test_names(), ElementsAre("subtask1/000", "small/001", "small/002", "large/003"));
  EXPECT_EQ(grade(right()), "AC 100/100");
  const Json record = submit(wrong_if("n == 3"));
  EXPECT_EQ(grade_of(record), "PA 70/100");
  EXPECT_EQ(record["time_limit_ms"], 2500);
  EXPECT_EQ(grade("print('\\n', 2 * int(input()))"), "WA 0/100");  // CMS counts lines
}

TEST_F(CmsPackage, UsesNamedFilesUnlessItSaysOtherwise) {
  put_task("");
  put("sol/solution.py",
      "print(2 * int(open('input.txt').read()), file=open('output.txt', 'w'), flush=True)");
  EXPECT_EQ(faults(), Json::array());
  EXPECT_EQ(submit("print(2)")["verdict"], "WA");
}

TEST_F(CmsPackage, AddsUpTestsThatAreInNoSubtask) {
  fs::remove_all(path("p/gen"));
  for (const int number : {0, 1, 2, 3}) {
    put(fmt::format("input/input{}.txt", number), fmt::format("{}\r\n", number));
    put(fmt::format("output/output{}.txt", number), fmt::format("{}\r\n", 2 * number));
  }
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 75/100");
  put_task(
      "infile: ''\noutfile: ''\nn_input: 4\nscore_type: GroupMin\nscore_type_parameters: [[10, '00[01]'], "
      "[20, '002|003']]\n");
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 20/30");
}

TEST_F(CmsPackage, TakesAShareOfThePointsFromItsChecker) {
  put("check/checker.py",
      "import sys\nanswer, output = (int(open(name).read()) for name in sys.argv[2:])\n"
      "print(1 if output == answer else 0.5)\nprint('translate:partial', file=sys.stderr)\n");
  EXPECT_EQ(grade(wrong_if("n == 40")), "PA 65/100");
  for (const char* format : {"icpc", "legacy"}) {
    succeed({"export", "./p", format, "--format", format});
    EXPECT_EQ(grade(wrong_if("n == 40"), std::string("./") + format), "PA 65/100") << format;
  }
}

TEST_F(CmsPackage, ReadsCasesGenWithDependenciesValidatorsAndChecks) {
  put_task("", "task.yaml.orig");
  put("gen/cases.gen",
      ": GEN default gen/generator.py n\n: VAL default gen/validator.py\n: CONSTRAINT 1 <= $n\n"
      ": SUBTASK 30 small\n2\n: SUBTASK 70 large\n: STDEP small\n: RUN default 40\n");
  put("gen/validator.py", "import sys\nassert int(open(sys.argv[1]).read()) < [10, 100][int(sys.argv[2])]\n");
  put("sol/small.py", "# @check-accepted: small\n# @check-wrong-answer: lar*\n" + wrong_if("n > 9"));
  EXPECT_THAT(test_names(), ElementsAre("small/000", "large/000", "large/001"));
  EXPECT_EQ(grade(wrong_if("n == 2")), "WA 0/100");
  EXPECT_EQ(judge_json({"verify", "./p"})["valid_inputs"], 3);
  EXPECT_EQ(faults(), Json::array());
  put("sol/small.py", "# @check-accepted: *\n" + wrong_if("n > 9"));
  EXPECT_THAT(faults().dump(), HasSubstr("sol/small.py: WA on large/001"));
}

TEST_F(CmsPackage, CompilesAGraderWithTheSolutionAndKeepsItFromIt) {
  put("sol/grader.py",
      "import os, twice\nassert not os.path.exists('grader.py')\nprint(twice.twice(int(input())))\n");
  put("sol/solution.py", "def twice(n):\n    return 2 * n\n");
  EXPECT_EQ(grade("def twice(n):\n    return n + n if n < 9 else 0\n"), "PA 30/100");
  EXPECT_THAT(refusal({"submit", "./p", write("a.cpp", "int main() {}")}),
              HasSubstr("only solutions in python3"));
}

TEST_F(CmsPackage, TakesOutputsUnderTheNamesThatCmsGivesThem) {
  put_task("infile: ''\noutfile: ''\noutput_only: true\n");
  write("outputs/output_003.txt", "80\n");
  EXPECT_EQ(grade_of(judge_json({"submit", "./p", "outputs"})), "PA 70/100");
}

TEST_F(CmsPackage, SurvivesAnImportAndLeavesLinksToOtherPlacesBehind) {
  fs::create_symlink(write("secret.txt", "mine"), path("p/logo.pdf"));
  succeed({"import", zipped(), "--id", "zipped"});
  succeed({"import", "./p", "--id", "twice"});
  EXPECT_FALSE(fs::exists(fs::symlink_status(path("home/problems/twice/logo.pdf"))));
  EXPECT_EQ(grade(wrong_if("n == 2"), "twice"), "PA 70/100");
}

TEST_F(CmsPackage, RefusesWhatItCannotJudgeByName) {
  put_task("score_type: GroupThreshold\n");
  EXPECT_THAT(refusal(), HasSubstr("task.yaml: score_type: GroupThreshold is not supported"));
  put_task("output_only_testcases: 1,2\n");
  EXPECT_THAT(refusal(), HasSubstr("output_only_testcases"));
  put_task("");
  put("gen/GEN", "#ST: many\n");
  EXPECT_THAT(refusal(), HasSubstr("gen/GEN: line 1: expected a subtask's points"));
}

TEST_F(CmsPackage, FindsAMisspeltPlanAndRefusesACheckerThatItCannotBuild) {
  fs::rename(path("p/gen/GEN"), path("p/gen/gen.txt"));
  EXPECT_EQ(grade(wrong_if("n == 3")), "PA 70/100");
  put("check/checker.nim", "echo 1");
  EXPECT_THAT(refusal(), HasSubstr("checker.nim cannot be built"));
}

TEST_F(CmsPackage, AnExportNamesWhatItLoses) {
  EXPECT_THAT(judge({"export", "./p", "out"}).err,
              testing::AllOf(HasSubstr("-DEVAL"), HasSubstr("generators")));
}

}  // namespace
}  // namespace judge::test
