#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Workspace : public JudgeTest {
 protected:
  Workspace() {
    write("contest/a/1.in", "1 2\n");
    write("contest/a/1.out", "3.01\n");
  }

  Outcome in_problem(const std::string& arguments) const {
    return run({"sh", "-c", "cd contest/a && \"$0\" " + arguments, judge_binary()});
  }
};

TEST_F(Workspace, SettingsComeFromTheWorkingFolderAndAbove) {
  write("judge.yaml",
        "\xEF\xBB\xBFinclude: [library]\r\ndefines: [ZERO=1, LOCAL]\r\nlanguage: cpp17\r\ntime_limit: "
        "7\r\nmemory_limit: 99\r\n");
  write("contest/a/judge.yaml", "defines: ZERO=0\ntime_limit: 5\ntolerance: 0.1\n");
  write("library/zero.h", "#ifdef LOCAL\nint zero = ZERO;\n#endif\n");
  write("contest/a/a.cpp", sum_solution("a += zero;", "#include <zero.h>"));
  const Json record = in_problem("submit . a.cpp --json").json();
  EXPECT_EQ(record["verdict"], "AC") << record;
  EXPECT_EQ(record["language"], "cpp17");
  EXPECT_EQ(record["time_limit_ms"], 5000);
  EXPECT_EQ(record["memory_limit_kib"], 99 * 1024);
  const Json flagged = in_problem("submit . a.cpp --json --time-limit 3 -DZERO=2 --checker lines").json();
  EXPECT_EQ(flagged["time_limit_ms"], 3000);
  EXPECT_EQ(flagged["tests"][0]["output"], "5\n");
  EXPECT_EQ(judge_json({"submit", "contest/a", write("a.py", "print(3)")})["verdict"], "AC");
  const Outcome bundled = in_problem("bundle a.cpp");
  EXPECT_THAT(bundled.out, Not(HasSubstr("#define LOCAL")));
  EXPECT_THAT(bundled.err, HasSubstr("Left out LOCAL"));
}

TEST_F(Workspace, APackageKeepsItsOwnLimitsAndChecker) {
  write_sum_problem();
  write("judge.yaml", "time_limit: 7\ntolerance: 0.5\n");
  const Json record = submit_to_sum(sum_solution("++a;"));
  EXPECT_EQ(record["verdict"], "WA");
  EXPECT_EQ(record["time_limit_ms"], 1000);
}

TEST_F(Workspace, ABadSettingIsNamed) {
  write("a.py", "print(3)");
  for (const auto& [text, complaint] : std::map<std::string, std::string>{
           {"time_limt: 1", "judge.yaml: time_limt: unknown key; did you mean time_limit?"},
           {"time_limit: 1,5", "judge.yaml: time_limit: expected a number"},
           {"memory_limit: 0", "judge.yaml: memory_limit must be from 1"},
           {"include: absent", "absent is not a folder"},
           {"language: cobol", "judge.yaml: language: there is no language"},
           {"input_file: ../x", "judge.yaml: input_file must be a file's name"},
           {"\tdefines: [A", "judge.yaml: line 1"}}) {
    write("judge.yaml", text);
    const Outcome outcome = judge({"run", "a.py"});
    EXPECT_EQ(outcome.status, 2) << text;
    EXPECT_THAT(outcome.err, HasSubstr(complaint));
  }
}

TEST_F(Workspace, StressNeedsNoProblem) {
  write("judge.yaml", "tolerance: 0.1");
  write("gen.py", "import sys\nprint(sys.argv[1])");
  write("brute.py", "print(int(input()))");
  write("a.py", "n = int(input())\nprint(n + 0.01 if n < 5 else 0)");
  const Json report = judge_json({"stress", "a.py", "--generator", "gen.py", "--reference", "brute.py"});
  EXPECT_EQ(report["input"], "5\n");
  write("judge.yaml", "input_file: cow.in\noutput_file: cow.out");
  write("b.py", "n = int(open('cow.in').read())\nprint(n if n < 3 else 0, file=open('cow.out', 'w'))");
  EXPECT_EQ(judge_json({"stress", "b.py", "--generator", "gen.py", "--reference", "brute.py"})["input"],
            "3\n");
  EXPECT_THAT(judge({"stress", "a.py"}).err, HasSubstr("--generator and --reference"));
}

}  // namespace
}  // namespace judge::test
