#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Run : public JudgeTest {
 protected:
  Outcome piped(const std::string& input, const std::string& arguments) const {
    return run({"sh", "-c", input + " | \"$0\" run " + arguments, judge_binary()});
  }
};

TEST_F(Run, PassesTheOutputOnUnchangedAndRecordsNothing) {
  write("a.cpp", sum_solution(R"(std::fwrite("\x1b\0\r", 1, 3, stdout); std::fputs("note\n", stderr);)"));
  write("saved.txt",
        "\xEF\xBB\xBF"
        "1 2\r\n");
  for (const Outcome& outcome :
       {judge({"run", "a.cpp"}, "1 2"), judge({"run", "a.cpp", "saved.txt"}), piped("echo 1 2", "a.cpp")}) {
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_EQ(outcome.out, std::string("\x1b\0\r3\n", 5));
    EXPECT_THAT(outcome.err, testing::MatchesRegex("note\nTime .*, memory .*iB\n"));
  }
  EXPECT_FALSE(fs::exists(path("home/judge.db")));
}

TEST_F(Run, AnswersBeforeItsInputEndsAndMayWaitForIt) {
  write("a.py", "for _ in 'ab': print(2 * int(input()), flush=True)");
  const std::string talk = "{ echo 1; until [ -s out ]; do sleep 0.1; done; sleep 2; echo 5; }";
  EXPECT_EQ(piped(talk, "a.py --time-limit 0.3 > out").status, 0);
  EXPECT_EQ(read_file(path("out")), "2\n10\n");
  EXPECT_EQ(piped("yes 1", "a.py").out, "2\n2\n");
}

TEST_F(Run, ExplainsACrashOnPipedInput) {
  write("a.cpp", sum_solution("a /= b;"));
  const Outcome outcome = piped("echo 1 0", "a.cpp");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.err, HasSubstr("Line 6: this divides by zero"));
  const Json report = judge({"run", "a.cpp", "--json"}, "1 0").json();
  EXPECT_EQ(report["verdict"], "RE");
  EXPECT_EQ(report["diagnosis"]["line"], 6);
  EXPECT_EQ(judge({"run", "a.cpp", "--json"}, "6 2").json()["output"], "5\n");
}

TEST_F(Run, KeepsToItsLimitsAndItsSandbox) {
  const auto errors = [&](const std::string& source, const std::string& flags = "") {
    write("a.py", source);
    const Outcome outcome = piped("true", "a.py " + flags);
    EXPECT_EQ(outcome.status, 1) << outcome;
    return outcome.err;
  };
  EXPECT_THAT(errors("while True: pass", "--time-limit 0.2"), HasSubstr("TLE"));
  EXPECT_THAT(errors("import time\ntime.sleep(999)", "--time-limit 0.2"), HasSubstr("TLE"));
  EXPECT_THAT(errors("while True: print('x' * 999)", "--output-limit 1"), HasSubstr("OLE"));
  EXPECT_THAT(errors("a = 'x' * 2**28", "--memory-limit 64"), HasSubstr("MLE"));
  EXPECT_THAT(errors("open('" + write("secret", "1").string() + "')"), HasSubstr("the sandbox refused"));
  EXPECT_THAT(errors("def"), HasSubstr("CE"));
  EXPECT_THAT(errors("import threading\nthreading.Thread(target=lambda: [][0]).start()"),
              HasSubstr("Line 2: this index"));
  EXPECT_EQ(judge({"run", "a.py", "absent.txt"}).status, 2);
  EXPECT_EQ(judge({"run", "a.py", "."}).status, 2);
  write("a.py", "while True: print(1)");
  EXPECT_THAT(piped("true", "a.py | head -1").err, testing::StartsWith("Time "));
}

TEST_F(Run, UsesNamedFiles) {
  write("a.py", "open('x.out', 'w').write(open('x.in').read() * 2)");
  EXPECT_EQ(piped("echo 7", "a.py --input-file x.in --output-file x.out").out, "7\n7\n");
}

TEST_F(Run, OpensGdbOnATestWithItsInputRedirected) {
  write_sum_problem();
  write("a.cpp", sum_solution("if (b < 0) __builtin_trap();"));
  const Outcome outcome =
      judge({"run", "a.cpp", "--problem", "./sum", "--test", "secret/1", "--debug"}, "run\nprint a\n");
  EXPECT_THAT(outcome.out, HasSubstr("if (b < 0) __builtin_trap();")) << outcome;
  EXPECT_THAT(outcome.out, HasSubstr("$1 = 4000000000"));
}

}  // namespace
}  // namespace judge::test
