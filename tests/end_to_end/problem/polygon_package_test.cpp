#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

// These speak testlib's protocol by hand. An output of 0 earns the checker's 5 points.
constexpr std::string_view checker = R"(#include <cstdio>
int main(int, char** argv) {
  int output = -1, answer = 0;
  std::fscanf(std::fopen(argv[2], "r"), "%d", &output);
  std::fscanf(std::fopen(argv[3], "r"), "%d", &answer);
  if (output == answer) return 0;
  std::fputs(output == 0 ? "points 5 nearly" : "wrong answer differs", stderr);
  return output == 0 ? 7 : 1;
})";

constexpr std::string_view interactor = R"(#include <cstdio>
int main(int, char** argv) {
  int number = 0;
  std::fscanf(std::fopen(argv[1], "r"), "%d", &number);
  std::printf("%d\n", number);
  std::fflush(stdout);
  if (std::scanf("%d", &number) != 1) return 2;
  std::fprintf(std::fopen(argv[2], "w"), "%d\n", number);
})";

// The output is the number of points.
constexpr std::string_view points_checker = R"(#include <cstdio>
int main(int, char** argv) {
  double points = 0;
  std::fscanf(std::fopen(argv[2], "r"), "%lf", &points);
  std::fprintf(stderr, "points %.10f", points);
  return 7;
})";

constexpr std::string_view generator = R"(import sys
if sys.argv[1] == "several":
    for name in "3", "4":
        print(name, file=open(name, "w"), flush=True)
else:
    print(int(sys.argv[1]))
)";

class PolygonPackage : public PackageTest {
 protected:
  std::string judging;
  std::string tests = R"(<test method="manual" sample="true"/><test method="generated" cmd="gen 2"/>)";
  std::string groups;
  std::string assets;
  std::string resources;
  std::string extra_tags;
  std::string main_solution = right();
  std::string checker_source{checker};
  std::string interactor_source{interactor};

  void put_package() const {
    put("tests/01", "1\r\n");
    put("files/check.cpp", checker_source);
    put("files/interactor.cpp", interactor_source);
    put("files/gen.py", generator);
    put("files/validator.cpp", "#include <cstdio>\nint main() { return std::getchar() == '9' ? 3 : 0; }");
    put("solutions/main.py", main_solution);
    put("solutions/wrong.py", wrong_if("n == 2"));
    put("problem.xml", fmt::format(R"(<problem>
  <names><name language="russian" value="Вдвое"/></names>
  <judging {}><testset name="tests">
    <time-limit>1500</time-limit><memory-limit>268435456</memory-limit>
    <input-path-pattern>tests/%02d</input-path-pattern><answer-path-pattern>tests/%02d.a</answer-path-pattern>
    <tests>{}</tests><groups>{}</groups>
  </testset></judging>
  <files><executables><executable><source path="files/gen.py" type="python.3"/></executable></executables>
    <resources>{}</resources></files>
  <assets>{}
    <checker><source path="files/check.cpp" type="cpp.g++17"/></checker>
    <validators><validator><source path="files/validator.cpp" type="cpp.g++17"/></validator></validators>
    <solutions>
      <solution tag="wrong-answer"><source path="solutions/wrong.py" type="python.3"/>
        <extra-tags>{}</extra-tags></solution>
      <solution tag="main"><source path="solutions/main.py" type="python.3"/></solution>
    </solutions>
  </assets>
</problem>)",
                                   judging, tests, groups, resources, assets, extra_tags));
  }

  void use_groups() {
    tests = R"(<test sample="true" group="0" points="0"/><test cmd="gen 2" group="1" points="20"/>
      <test cmd="gen 3" group="1" points="10"/><test cmd="gen 4" group="2" points="50"/>
      <test cmd="gen 5" group="2" points="20"/>)";
    groups = R"(<group name="1" points-policy="complete-group"/>
      <group name="2" points-policy="each-test"><dependencies><dependency group="0"/></dependencies></group>)";
  }

  // The points are those of the tests 1, 2 and so on.
  void expect_also_after_export(const std::map<std::string, std::string>& grades_by_points) const {
    put_package();
    ASSERT_EQ(judge({"export", "./p", "out"}).status, 0);
    for (const char* problem : {"./p", "./out"}) {
      for (const auto& [points, expected] : grades_by_points)
        EXPECT_EQ(grade("print([" + points + "][int(input()) - 1])", problem), expected)
            << problem << " " << points;
    }
  }

  void expect_group_scores(const std::string& problem) const {
    EXPECT_EQ(grade(right(), problem), "AC 100/100");
    EXPECT_EQ(grade(wrong_if("n == 3"), problem), "PA 70/100");
    EXPECT_EQ(grade(wrong_if("n == 4"), problem), "PA 50/100");
    EXPECT_EQ(grade(wrong_if("n == 1"), problem), "PA 30/100");
    EXPECT_EQ(grade("n = int(input())\nprint(0 if n == 4 else 2 * n)", problem), "PA 55/100");
  }
};

TEST_F(PolygonPackage, MakesMissingTestsAndAnswersAndVerifiesTags) {
  tests += R"(<test cmd="gen several" from-file="3"/><test cmd="gen several" from-file="4"/>)";
  put_package();
  EXPECT_THAT(test_names(), ElementsAre("tests/01", "tests/02", "tests/03", "tests/04"));
  const Json record = submit(wrong_if("n == 4"));
  EXPECT_EQ(record["tests"].size(), 4U);
  EXPECT_EQ(record["verdict"], "WA");
  EXPECT_EQ(record["time_limit_ms"], 1500);
  EXPECT_EQ(judge_json({"show", record["id"].dump()})["stale"], false);
  const Json verified = judge_json({"verify", "./p"});
  EXPECT_EQ(verified["faults"], Json::array());
  EXPECT_EQ(verified["solutions"][1]["only_caught_by"], "tests/02");
}

TEST_F(PolygonPackage, ScoresPointsGroupsAndDependencies) {
  use_groups();
  put_package();
  expect_group_scores("./p");
  judging = R"(treat-points-from-checker-as-percent="true")";
  put_package();
  EXPECT_EQ(grade("n = int(input())\nprint(0 if n == 5 else 2 * n)"), "PA 81/100");
}

TEST_F(PolygonPackage, ExportsToAnIcpcPackageThatScoresTheSame) {
  use_groups();
  put_package();
  ASSERT_EQ(judge({"export", "./p", "out"}).status, 0);
  expect_group_scores("./out");
  EXPECT_EQ(judge_json({"verify", "./out"})["faults"], Json::array());
}

TEST_F(PolygonPackage, RunsAnInteractorAndThenTheCheckerEvenAfterExport) {
  assets = R"(<interactor><source path="files/interactor.cpp" type="cpp.g++17"/></interactor>)";
  put_package();
  ASSERT_EQ(judge({"export", "./p", "out"}).status, 0);
  for (const char* problem : {"./p", "./out"}) {
    EXPECT_EQ(grade(right(), problem), "AC 100/100");
    EXPECT_EQ(grade(wrong_if("n == 2"), problem), "WA 0/100");
  }
}

TEST_F(PolygonPackage, UsesNamedFilesAndRefusesToExportThem) {
  judging = R"(input-file="input.txt" output-file="output.txt")";
  main_solution = "with open('output.txt', 'w') as out: print(2 * int(open('input.txt').read()), file=out)";
  put_package();
  EXPECT_EQ(grade(main_solution), "AC 100/100");
  EXPECT_EQ(grade("print(2)"), "WA 0/100");
  EXPECT_THAT(refusal({"export", "./p", "out"}), HasSubstr("named input or output files"));
  EXPECT_FALSE(fs::exists(path("out")));
}

TEST_F(PolygonPackage, NamesTheCommandThatFailsAndTheInputThatIsInvalid) {
  tests = R"(<test/><test cmd="gen oops"/>)";
  put_package();
  EXPECT_THAT(judge_json({"verify", "./p"})["faults"].dump(),
              HasSubstr("tests/02 of the problem p: `gen oops` failed"));
  tests = R"(<test/><test cmd="gen 2"/><test cmd="gen 9"/>)";
  put_package();
  EXPECT_THAT(judge_json({"verify", "./p"})["faults"].dump(), HasSubstr("tests/03: the input is not valid"));
}

TEST_F(PolygonPackage, RefusesWhatItCannotJudge) {
  judging = R"(run-count="3")";
  put_package();
  EXPECT_THAT(refusal(), HasSubstr("problem.xml: run-count: more than two runs are not supported"));
  judging = "";
  write("outside.cpp", interactor);
  assets = R"(<interactor><source path="../outside.cpp"/></interactor>)";
  put_package();
  EXPECT_THAT(refusal(), HasSubstr("interactor: the package has no file ../outside.cpp"));
  put("problem.xml", "<problem>\n<judging></problem>");
  EXPECT_THAT(refusal(), HasSubstr("problem.xml: line 2"));
}

TEST_F(PolygonPackage, ACompleteGroupEarnsItsLowestPercentage) {
  judging = R"(treat-points-from-checker-as-percent="true")";
  checker_source = points_checker;
  tests =
      R"(<test group="1" points="0"/><test cmd="gen 2" group="1" points="0"/><test cmd="gen 3" group="1" points="90"/>
    <test cmd="gen 4" group="2" points="10"/>)";
  groups = R"(<group name="1" points-policy="complete-group"/><group name="2" points-policy="each-test"/>)";
  expect_also_after_export({{"90, 50, 70, 100", "PA 55/100"},
                            {"100, 100, 100, 100", "AC 100/100"},
                            {"100, 0, 100, 50", "PA 5/100"}});

  groups = R"(<group name="1" points-policy="complete-group"/>
    <group name="2" points-policy="each-test"><dependencies><dependency group="1"/></dependencies></group>)";
  put_package();
  EXPECT_EQ(grade("print([90, 50, 70, 80][int(input()) - 1])"), "PA 50/100");
}

TEST_F(PolygonPackage, WhereNoTestHasPointsTheCheckersAreTheScore) {
  checker_source = points_checker;
  main_solution = "print(10)";
  tests = R"(<test points="0.0"/><test cmd="gen 2" points="0.0"/>)";
  put_package();
  EXPECT_EQ(grade(main_solution), "AC 20/null");
  EXPECT_EQ(grade("print([7e-9, 0][int(input()) - 1])"), "PA 7e-09/null");
  EXPECT_EQ(grade("print([4, 10][int(input()) - 1])"), "PA 14/null");
  ASSERT_EQ(judge({"export", "./p", "out"}).status, 0);
  EXPECT_EQ(submit("print(4)", "./out")["score"], 8);
}

TEST_F(PolygonPackage, WithoutPointsAnOutputMustEarnAsManyAsTheJurys) {
  checker_source = points_checker;
  main_solution = "print(10)";
  expect_also_after_export({{"10, 10", "AC 100/100"}, {"10, 9", "WA 0/100"}});
}

TEST_F(PolygonPackage, AnInteractorsPointsCount) {
  assets = R"(<interactor><source path="files/interactor.cpp" type="cpp.g++17"/></interactor>)";
  checker_source = "int main() {}";
  interactor_source = replace_all(interactor, "number);\n}",
                                  "number);\nstd::fprintf(stderr, \"points %d\", number);\nreturn 7; }");
  tests = R"(<test points="10"/><test cmd="gen 2" points="10"/>)";
  expect_also_after_export({{"10, 10", "AC 20/20"}, {"10, 3", "PA 13/20"}});

  // With no points on the tests, the main solution's are the standard.
  fs::remove_all(path("out"));
  tests = R"(<test/><test cmd="gen 2"/>)";
  expect_also_after_export({{"2, 4", "AC 100/100"}, {"2, 3", "WA 0/100"}});
  tests = R"(<test points="0.0"/><test cmd="gen 2" points="0.0"/>)";
  put_package();
  EXPECT_EQ(grade(right()), "AC 6/null");
  EXPECT_EQ(grade("print(1)"), "PA 2/null");
}

TEST_F(PolygonPackage, APercentageOnASampleCapsTheGroupsThatNeedIt) {
  judging = R"(treat-points-from-checker-as-percent="true")";
  checker_source = points_checker;
  tests = R"(<test sample="true" group="0" points="0"/><test cmd="gen 2" group="1" points="100"/>)";
  groups =
      R"(<group name="1" points-policy="complete-group"><dependencies><dependency group="0"/></dependencies></group>)";
  put_package();
  EXPECT_EQ(grade("print([80, 99][int(input()) - 1])"), "PA 80/100");
  EXPECT_THAT(judge({"export", "./p", "out"}).err, HasSubstr("the group 1 is no longer capped"));
}

TEST_F(PolygonPackage, TheCheckerIsToldTheGroupAndAGroupMayNeedALaterOne) {
  checker_source = R"(#include <cstdio>
#include <string>
int main(int argc, char** argv) {
  int output = 0;
  std::fscanf(std::fopen(argv[2], "r"), "%d", &output);
  return std::string(argv[argc - 3]) + argv[argc - 2] + argv[argc - 1] != "tests--group" + std::to_string(output);
})";
  tests = R"(<test group="5" points="30"/><test cmd="gen 2" group="6" points="70"/>)";
  groups =
      R"(<group name="5" points-policy="complete-group"><dependencies><dependency group="6"/></dependencies></group>)";
  expect_also_after_export({{"5, 6", "AC 100/100"}, {"6, 6", "PA 70/100"}, {"5, 5", "WA 0/100"}});
}

TEST_F(PolygonPackage, ATestFileThatIsNotListedIsRefused) {
  put_package();
  put("tests/03.a", "6\n");
  EXPECT_THAT(refusal(), HasSubstr("03.a looks like test data, but problem.xml lists only 2 tests"));
}

TEST_F(PolygonPackage, ABrokenGeneratorDoesNotStopTheRejudgingOfOtherProblems) {
  put_package();
  submit(right());
  write("plain/1.in", "1");
  write("plain/1.out", "2");
  submit(right(), "./plain");
  put("files/gen.py", "exit(1)");
  const Outcome outcome = judge({"rejudge", "1", "2", "--json"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.out, HasSubstr("`gen 2` failed"));
  EXPECT_EQ(sql("SELECT count(*) FROM judgings WHERE submission = 2"), "2");
}

TEST_F(PolygonPackage, CompilesAGraderAndItsResourcesWithEachSolution) {
  for (const char* file : {"grader.cpp", "twice.h"}) {
    resources +=
        fmt::format(R"(<file for-types="cpp.*" path="files/{}"><stages><stage name="compile"/></stages>
      <assets><asset name="solution"/></assets></file>)",
                    file);
  }
  put("files/twice.h", "int twice(int n);\n");
  put("files/grader.cpp",
      "#include <cstdio>\n#include \"twice.h\"\nint main() { int n; std::scanf(\"%d\", &n); "
      "std::printf(\"%d\\n\", twice(n)); }");
  put_package();
  EXPECT_EQ(grade_cpp("#include \"twice.h\"\nint twice(int n) { return n + n; }"), "AC 100/100");
  EXPECT_EQ(grade_cpp("int twice(int n) { return n + 1; }"), "WA 0/100");
}

TEST_F(PolygonPackage, RunsASolutionTwiceOnWhatItsInteractorLeaves) {
  judging = R"(run-count="2")";
  assets = R"(<interactor><source path="files/interactor.cpp" type="cpp.g++17"/></interactor>)";
  put_package();
  EXPECT_EQ(grade(right()), "AC 100/100");
  EXPECT_EQ(grade(wrong_if("n == 4")), "WA 0/100");  // which only the second run is given
}

TEST_F(PolygonPackage, HoldsASolutionToItsTagForOneGroup) {
  use_groups();
  extra_tags = R"(<extra-tag group="2" tag="accepted"/>)";
  put_package();
  EXPECT_EQ(faults(), Json::array());
  extra_tags = R"(<extra-tag group="1" tag="accepted"/><extra-tag group="2" tag="wrong-answer"/>)";
  put_package();
  EXPECT_THAT(faults().dump(),
              testing::AllOf(HasSubstr("WA on tests/02"), HasSubstr("no test in group 2 gives WA")));
}

TEST_F(PolygonPackage, GeneratesItsTestsIntoThePackage) {
  put_package();
  EXPECT_THAT(judge_json({"generate", "./p"})["made"], ElementsAre("tests/01.a", "tests/02", "tests/02.a"));
  EXPECT_EQ(read_file(path("p/tests/02.a")), "4\n");
  tests = R"(<test method="manual"/>)";
  put_package();
  EXPECT_THAT(judge_json({"generate", "./p"})["removed"], ElementsAre("tests/02", "tests/02.a"));
}

TEST_F(PolygonPackage, ExportsOnlyWholePointsAndRequiresOnlyPassFailGroups) {
  tests = R"(<test group="a" points="2.5"/><test cmd="gen 2" group="b" points="5"/>)";
  groups =
      R"(<group name="b" points-policy="complete-group"><dependencies><dependency group="a"/></dependencies></group>)";
  put_package();
  EXPECT_THAT(judge({"export", "./p", "out"}).err, HasSubstr("multiplied by 10"));
  EXPECT_THAT(read_file(path("out/data/secret/a/test_group.yaml")), HasSubstr("max_score: 25\n"));
  EXPECT_THAT(read_file(path("out/data/secret/a-passed/test_group.yaml")), HasSubstr("pass-fail"));
  EXPECT_THAT(read_file(path("out/data/secret/b/test_group.yaml")),
              testing::AllOf(HasSubstr("[\"secret/a-passed\"]"), HasSubstr("\"--group\", \"b\"")));
  EXPECT_EQ(grade(wrong_if("n == 1"), "./out"), "WA 0/75");
  EXPECT_EQ(grade(wrong_if("n == 2"), "./out"), "PA 25/75");
}

TEST_F(PolygonPackage, ExportsToALegacyPackageThatScoresTheSame) {
  use_groups();
  put_package();
  succeed({"export", "./p", "out", "--format", "legacy"});
  EXPECT_THAT(read_file(path("out/problem.yaml")), HasSubstr("validation: \"custom score\""));
  expect_group_scores("./out");
  EXPECT_EQ(faults("./out"), Json::array());
}

}  // namespace
}  // namespace judge::test
