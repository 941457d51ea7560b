#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

class HydroPackage : public PackageTest {
 protected:
  HydroPackage() { put("problem.yaml", "title: Twice\npid: P1\n"); }

  void put_tests(const Strings& names) const {
    for (int number = 1; const std::string& name : names) {
      put("testdata/" + name + ".in", fmt::format("{}\n", number));
      put("testdata/" + name + ".out", fmt::format("{}\n", 2 * number++));
    }
  }
};

TEST_F(HydroPackage, SharesOutThePointsAmongTheTestsThatItFinds) {
  put_tests({"a1", "a2", "a10"});
  EXPECT_THAT(test_names(), ElementsAre("a1", "a2", "a10"));
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 67/100");
  EXPECT_EQ(grade(wrong_if("n == 3")), "PA 66/100");
  EXPECT_EQ(submit(right())["time_limit_ms"], 1000);
}

TEST_F(HydroPackage, TellsSubtasksByTheNamesOfTests) {
  put_tests({"1-1", "1-2", "2-1"});
  put("testdata/config.yaml", "subtasks: [{id: 1, score: 30}, {id: 2}]\n");
  EXPECT_EQ(grade(wrong_if("n == 2")), "PA 70/100");
}

TEST_F(HydroPackage, ScoresListedSubtasksByTheirTypes) {
  put_tests({"1", "2", "3", "4", "5"});
  put("testdata/config.yaml", R"(time: 1500ms
memory: 128m
subtasks:
- {score: 20, type: sum, cases: [{input: 1.in, output: 1.out, score: 5}, {input: 2.in, output: 2.out}]}
- {score: 30, type: max, cases: [{input: 3.in, output: 3.out}, {input: 4.in, output: 4.out}]}
- {score: 50, if: [1], time: 3s, cases: [{input: 5.in, output: 5.out}]}
)");
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 45/100");
  EXPECT_EQ(grade(wrong_if("n == 3")), "AC 100/100");
  EXPECT_EQ(submit(right())["time_limit_ms"], 3000);
}

TEST_F(HydroPackage, HoldsEachTestToItsOwnLimit) {
  put_tests({"1", "2"});
  put("testdata/config.yaml",
      "time: 30s\ncases: [{input: 1.in, output: 1.out, memory: 32m}, {input: 2.in, output: 2.out}]\n");
  const Json record = submit("held = b'x' * 60_000_000\n" + right());
  EXPECT_EQ(record["tests"][0]["verdict"], "MLE");
  EXPECT_EQ(grade_of(record), "PA 50/100");
}

TEST_F(HydroPackage, SpeaksEachCheckerProtocol) {
  put_tests({"1"});
  const std::map<std::string, std::string> checkers{
      {"testlib", "print('points 0.25', file=sys.stderr); sys.exit(7)"},
      {"lemon", "print(int(sys.argv[4]) // 4, file=open(sys.argv[5], 'w'), flush=True)"},
      {"syzoj", "print(open('user_out').read())"}};
  for (const auto& [type, source] : checkers) {
    put("testdata/check.py", "import sys\n" + source);
    put("testdata/config.yaml", "checker: check.py\nchecker_type: " + type);
    EXPECT_EQ(grade("print(25)"), "PA 25/100") << type;
  }
  put("testdata/config.yaml", "checker: rcmp4\nchecker_type: testlib");
  EXPECT_EQ(grade("print(2.00001)"), "AC 100/100");
}

TEST_F(HydroPackage, SaysWhereToPutTestlibAndThenUsesIt) {
  put_tests({"1"});
  put("testdata/check.cpp", "#include \"testlib.h\"\nint main() { say_ok(); }");
  put("testdata/config.yaml", "checker: check.cpp\nchecker_type: testlib");
  EXPECT_THAT(refusal({"submit", "./p", write("a.py", right())}),
              HasSubstr("save it as " + path("home/testlib.h").string()));
  write("home/testlib.h", "#include <cstdio>\ninline void say_ok() { std::fputs(\"ok\", stderr); }\n");
  EXPECT_EQ(grade(right()), "AC 100/100");
}

TEST_F(HydroPackage, RefusesWhatItCannotJudgeByName) {
  put_tests({"1"});
  put("testdata/compile.sh", "");
  for (const auto& [settings, message] :
       std::map<std::string, std::string>{{"type: objective", "type: the type objective is not supported"},
                                          {"time_limit_rate: {java: 2}", "time_limit_rate.java"},
                                          {"user_extra_files: [compile.sh]", "compile.sh"},
                                          {"time: soon", "time: expected a limit such as 1s"}}) {
    put("testdata/config.yaml", settings);
    EXPECT_THAT(refusal(), HasSubstr(message));
  }
}

}  // namespace
}  // namespace judge::test
