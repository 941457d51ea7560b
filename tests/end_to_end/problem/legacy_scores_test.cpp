#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class LegacyScores : public PackageTest {
 protected:
  LegacyScores() {
    put(".timelimit", "2\n");
    put_test("secret/1", 1);
    put_test("secret/2", 2);
  }
};

TEST_F(LegacyScores, AddsUpAGroupWithThePackagesGrader) {
  put("problem.yaml", "type: scoring\n");
  put("data/secret/testdata.yaml", "grading: custom\ngrader_flags: '10'\non_reject: continue\nrange: 0 40\n");
  put("graders/grader.py",
      "import sys\npassed = sys.stdin.read().count('AC')\nprint('AC' if passed else 'WA', int(sys.argv[1]) * "
      "passed ** 2)\n");
  EXPECT_EQ(grade(right()), "AC 40/40");
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 10/40");
  EXPECT_EQ(grade(wrong_if("True")), "WA 0/40");
  put("graders/grader.py", "print('fine')\n");
  EXPECT_THAT(submit(right())["message"].dump(), HasSubstr("not a verdict and a score"));
}

TEST_F(LegacyScores, TakesTheLowestScoreForTheBestWhereItIsMinimised) {
  put("problem.yaml", "type: scoring\nvalidation: custom score\ngrading: {objective: min}\n");
  put("output_validators/check.py",
      "import sys\ncost = int(input())\nprint(cost, file=open(sys.argv[3] + 'score.txt', 'w'), "
      "flush=True)\nsys.exit(42 if cost > 0 else 43)\n");
  succeed({"import", "./p"});
  EXPECT_EQ(grade("print(5)", "p"), "AC 10/null");
  EXPECT_EQ(grade("print(3)", "p"), "AC 6/null");
  EXPECT_EQ(grade("print(0)", "p"), "WA 0/null");
  for (const Json& problem : judge_json({"problems"})) {
    if (problem["id"] != "p") continue;
    EXPECT_EQ(problem["objective"], "min");
    EXPECT_EQ(problem["best"]["score"], 6);
    return;
  }
  FAIL() << "it is not listed";
}

// Enough of testlib to show which way a program is called.
class TestlibInIcpc : public PackageTest {
 protected:
  TestlibInIcpc() {
    put_metadata();
    put_test("secret/1", 1);
    put("submissions/accepted/main.py", right());
    write("home/testlib.h",
          "#include <fstream>\n#include <iostream>\ninline std::ifstream ouf, ans;\n"
          "inline void registerTestlibCmd(int, char** argv) { ouf.open(argv[2]); ans.open(argv[3]); "
          "}\ninline void registerValidation() {}\n");
    put("output_validator/check.cpp",
        "#include \"testlib.h\"\nint main(int argc, char** argv) { registerTestlibCmd(argc, argv); int a, b; "
        "ouf >> a; ans >> b; return a != b; }");
    put("input_validators/validate.cpp",
        "#include \"testlib.h\"\nint main() { registerValidation(); int n; std::cin >> n; return n > 0 ? 0 : "
        "3; }");
  }
};

TEST_F(TestlibInIcpc, IsRunTheTestlibWayAndExportedBehindAnAdapter) {
  put("data/invalid_input/zero.in", "0\n");
  succeed({"export", "./p", "out"});
  EXPECT_TRUE(fs::exists(path("out/output_validator/adapter.cpp")));
  for (const char* problem : {"./p", "./out"}) {
    EXPECT_EQ(faults(problem), Json::array());
    EXPECT_EQ(grade(wrong_if("True"), problem), "WA 0/100");
  }
}

}  // namespace
}  // namespace judge::test
