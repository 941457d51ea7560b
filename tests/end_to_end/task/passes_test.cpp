#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

// The first pass is given the number, and the second what the first printed.
class MultiPass : public PackageTest {
 protected:
  MultiPass() {
    put_metadata("type: multi-pass\n");
    put("data/secret/1.in", "first 21\n");
    put("data/secret/1.ans", "42\n");
    put("output_validator/check.py", R"(import os, sys
given, feedback = open(sys.argv[1]).read(), sys.argv[3]
if given.startswith("first"):
    open(feedback + "state", "w").close()
    with open(feedback + "nextpass.in", "w") as file:
        file.write("second " + input())
    sys.exit(42)
sys.exit(42 if os.path.exists(feedback + "state") and input() == open(sys.argv[2]).read().strip() else 43)
)");
  }
};

TEST_F(MultiPass, RunsTheSolutionAgainOnWhatTheValidatorLeaves) {
  EXPECT_EQ(grade("mode, n = input().split()\nprint(int(n) * (2 if mode == 'second' else 1))"), "AC 100/100");
  const Json failed = submit("print(input().split()[1])")["tests"][0];
  EXPECT_THAT(failed["message"].dump(), HasSubstr("pass 2"));
  EXPECT_EQ(failed["transcript"].size(), 4U);
}

TEST_F(MultiPass, LeavesNoFileFromOnePassToTheNext) {
  EXPECT_EQ(grade("import os\nprint(42 if os.path.exists('note') else 0)\nopen('note', 'w').close()"),
            "WA 0/100");
}

TEST_F(MultiPass, BlamesAValidatorThatAsksForTooManyPasses) {
  put("output_validator/check.py",
      "import sys\nopen(sys.argv[3] + 'nextpass.in', 'w').close()\nsys.exit(42)\n");
  EXPECT_EQ(submit("pass")["verdict"], "JE");
}

TEST_F(MultiPass, IsExportedForDomjudgeButNotForProblemtools) {
  succeed({"export", "./p", "out", "--format", "domjudge"});
  EXPECT_THAT(read_file(path("out/problem.yaml")), HasSubstr("validation: \"custom multi-pass\""));
  EXPECT_THAT(refusal({"export", "./p", "old", "--format", "legacy"}), HasSubstr("is a multi-pass problem"));
}

// It tells the first copy the number, and the second what the first said.
class Managed : public PackageTest {
 protected:
  Managed() {
    put_task("");
    put("input/input0.txt", "21\n");
    put("check/manager.py", R"(import sys
n = value = int(input())
try:
    for copy in range(2):
        with open(sys.argv[2 + 2 * copy], "w") as to_copy:
            print(value, file=to_copy)
        value = int(open(sys.argv[1 + 2 * copy]).readline())
except (OSError, ValueError):
    value = None
print(float(value == 2 * n))
)");
  }

  void put_task(const std::string& more) const {
    put("task.yaml", "name: relay\ntime_limit: 5\nnum_processes: 2\n" + more);
  }
};

TEST_F(Managed, TalksToEachCopyOverItsStandardStreams) {
  EXPECT_EQ(grade("import sys\nprint(int(input()) * (1 + int(sys.argv[1])))"), "AC 100/100");
  EXPECT_EQ(grade("print(input())"), "WA 0/100");
  EXPECT_EQ(grade("import sys\nprint(1 // (1 - int(sys.argv[1])))"), "RE 0/100");
}

TEST_F(Managed, LetsACopyOpenOnlyItsOwnPipes) {
  put_task("user_io: fifo_io\n");
  const std::string start = "import sys\nn = int(open(sys.argv[1]).read())\n";
  EXPECT_EQ(grade(start + "print(n * (1 + int(sys.argv[3])), file=open(sys.argv[2], 'w'), flush=True)"),
            "AC 100/100");
  const Json record = submit(start + "open(sys.argv[1][:-1] + str(1 - int(sys.argv[3])), 'w')");
  EXPECT_EQ(record["verdict"], "RE");
  EXPECT_THAT(record["tests"][0]["message"].dump(), HasSubstr("PermissionError"));
}

TEST_F(Managed, LosesNoAnswerOfAnOlderManagerThatSwapsThePipes) {
  put("task.yaml", "name: relay\ntime_limit: 5\nuser_io: fifo_io\n");
  put("check/manager.py",
      "import sys, time\nwith open(sys.argv[1], 'w') as to_copy:\n    print(21, file=to_copy)\n"
      "answers = open(sys.argv[2])\ntime.sleep(0.2)\nprint(float(answers.read() == '42\\n'))\n");
  EXPECT_EQ(grade("import sys\nn = int(open(sys.argv[2]).read())\nprint(2 * n, file=open(sys.argv[1], 'w'), "
                  "flush=True)"),
            "AC 100/100");
}

}  // namespace
}  // namespace judge::test
