#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

class DmojPackage : public PackageTest {
 protected:
  DmojPackage() {
    for (const int number : {1, 2, 3, 4}) {
      put(fmt::format("{}.in", number), fmt::format("{}\n", number));
      put(fmt::format("{}.out", number), fmt::format("{}\n", 2 * number));
    }
  }

  void put_one_case(const std::string& settings) const {
    put("init.yml", settings + "\ntest_cases: [{in: 3.in, out: 3.out, points: 10}]\n");
  }
};

TEST_F(DmojPackage, ScoresCasesAndBatchesWithDependencies) {
  put("init.yml",
      "points: 5\ntest_cases:\n- {in: 1.in, out: 1.out}\n- points: 20\n  batched: [{in: 2.in, out: 2.out}, "
      "{in: 3.in, out: 3.out}]\n"
      "- {points: 30, dependencies: [1], batched: [{in: 4.in, out: 4.out}]}\n");
  EXPECT_THAT(test_names(), ElementsAre("1", "batch1/1", "batch1/2", "batch2/1"));
  EXPECT_EQ(grade(wrong_if("n == 1")), "PA 50/55");
  EXPECT_EQ(grade(wrong_if("n == 3")), "PA 5/55");
  EXPECT_EQ(grade(wrong_if("n == 4")), "PA 25/55");
}

TEST_F(DmojPackage, StopsAfterAFailedCaseThatIsWorthNothing) {
  put_one_case("pretest_test_cases: [{in: 1.in, out: 1.out, points: 7}]");
  EXPECT_EQ(grade(right()), "AC 10/10");
  EXPECT_EQ(grade(wrong_if("n == 1")), "WA 0/10");
}

TEST_F(DmojPackage, FindsCasesInItsArchiveByTheirNames) {
  for (const char* name : {"t.1.1", "t.1.2", "t.10.1", "t.2.1"}) {
    write(fmt::format("{}.in", name), name[3] == '0' ? "9\n" : "1\n");
    write(fmt::format("{}.out", name), name[3] == '0' ? "18\n" : "2\n");
  }
  ASSERT_EQ(run({"sh", "-c", "python3 -m zipfile -c p/data.zip t.*"}).status, 0);
  put("init.yml", "archive: data.zip\ntest_cases: {case_points: [1, 2, 4]}\n");
  EXPECT_THAT(test_names(), ElementsAre("batch1/1", "batch1/2", "batch2/1", "batch3/1"));
  EXPECT_EQ(grade(wrong_if("n == 9")), "PA 3/7");
}

TEST_F(DmojPackage, HasItsOwnCheckers) {
  put("3.out", "1.5 2\n3\n");
  const std::array<std::string, 3> cases[] = {
      {"standard", "1.5  2\\n\\n3", "1.5 2 3"},
      {"identical", "1.5 2\\n3", "1.5  2\\n3"},
      {"{name: floats, args: {precision: 2}}", "1.504 2.0\\n3", "1.52 2\\n3"},
      {"sorted", "3\\n1.5 2", "3\\n2 1.5"}};
  for (const auto& [checker, accepted, rejected] : cases) {
    put_one_case("checker: " + checker);
    EXPECT_EQ(grade("print('" + accepted + "')"), "AC 10/10") << checker;
    EXPECT_EQ(grade("print('" + rejected + "')"), "WA 0/10") << checker;
  }
}

TEST_F(DmojPackage, RunsACheckerInPythonOrABridgedOne) {
  put("check.py",
      "from dmoj.result import CheckerResult\ndef check(output, answer, point_value, lost, **rest):\n"
      "    return CheckerResult(True, point_value - lost * abs(int(output) - int(answer)))\n");
  put_one_case("checker: {name: check.py, args: {lost: 3}}");
  EXPECT_EQ(grade("print(7)"), "PA 7/10");
  put("bridged.py",
      "import sys\nprint('points', int(open(sys.argv[2]).read()), file=sys.stderr)\nsys.exit(7)\n");
  put_one_case("checker: {name: bridged, args: {files: bridged.py, lang: PY3, type: testlib}}");
  EXPECT_EQ(grade("print(4)"), "PA 4/10");
}

TEST_F(DmojPackage, TakesTheAnswerFromAGeneratorsStandardError) {
  put("gen.py", "import sys\nprint(sys.argv[1])\nprint(2 * int(sys.argv[1]), file=sys.stderr)\n");
  put("init.yml", "generator: gen.py\ntest_cases: [{generator_args: [5]}, {generator_args: [6]}]\n");
  EXPECT_EQ(grade(wrong_if("n == 6")), "PA 1/2");
}

TEST_F(DmojPackage, NeedsNoFlushingWhereItIsUnbuffered) {
  put("judge.cpp",
      "#include <cstdio>\nint main() { int n; std::puts(\"3\"); return std::scanf(\"%d\", &n) != 1 || n != 6 "
      "|| std::puts(\"done\") < 0; }");
  put_one_case("unbuffered: true\ninteractive: {files: judge.cpp}");
  EXPECT_EQ(grade_cpp("#include <cstdio>\nint main() { int n; std::scanf(\"%d\", &n); std::printf(\"%d\\n\", "
                      "2 * n); std::scanf(\" done\"); }"),
            "AC 10/10");
  EXPECT_EQ(grade(wrong_if("True")), "WA 0/10");
}

TEST_F(DmojPackage, GradesASignatureAndIgnoresTheSolutionsMain) {
  put("twice.h", "int twice(int n);\n");
  put("entry.c",
      "#include <stdio.h>\n#include \"twice.h\"\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\\n\", "
      "twice(n)); }");
  put_one_case("signature_grader: {entry: entry.c, header: twice.h}");
  EXPECT_EQ(grade_cpp("int twice(int n) { return 2 * n; }\nint main() { return 1; }"), "AC 10/10");
}

TEST_F(DmojPackage, KeepsTheLimitsThatItWasImportedWith) {
  put_one_case("");
  succeed({"import", "./p", "--time-limit", "3", "--memory-limit", "100"});
  const Json record = submit(right(), "p");
  EXPECT_EQ(record["time_limit_ms"], 3000);
  EXPECT_EQ(record["memory_limit_kib"], 102400);
}

TEST_F(DmojPackage, RefusesWhatItCannotJudgeByName) {
  for (const auto& [settings, message] :
       std::map<std::string, std::string>{{"custom_judge: grader.py", "init.yml: custom_judge: "},
                                          {"binary_data: true", "init.yml: binary_data: "},
                                          {"checker: magic", "magic is neither"},
                                          {"archive: none.zip", "there is no file none.zip"}}) {
    put_one_case(settings);
    EXPECT_THAT(refusal(), HasSubstr(message));
  }
}

}  // namespace
}  // namespace judge::test
