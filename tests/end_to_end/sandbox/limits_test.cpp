#include <fmt/core.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

std::string message_of(const Json& result) { return result["tests"].back()["message"]; }

class Limits : public JudgeTest {
 protected:
  Limits() { write_sum_problem(ample_time); }
};

TEST_F(Limits, AnEmptyProgramIsSmallHoweverLargeTheJudgeIs) {
  for (int i = 0; i < 3000; ++i) {
    write(fmt::format("sum/data/secret/many{}.in", i), "1 1\n");
    write(fmt::format("sum/data/secret/many{}.ans", i), "2\n");
  }
  const Json result = submit_to_sum(sum_solution());
  EXPECT_EQ(result["verdict"], "AC");
  EXPECT_LT(result["memory_kib"], 4 * 1024);
}

TEST_F(Limits, TheFileCacheIsNotCharged) {
  write("sum/data/secret/1.in", "4000000000 -7\n" + std::string(50 * MiB, ' '));
  const std::string stream =
      "static char block[4096]; while (std::fread(block, 1, sizeof block, stdin) > 0) {}";
  EXPECT_EQ(submit_to_sum(sum_solution(stream), {"--memory-limit", "16"})["verdict"], "AC");
}

TEST_F(Limits, TheTimeLimitNeedNotBeWholeSeconds) {
  const Json result =
      submit_to_sum(sum_solution("while (std::clock() < CLOCKS_PER_SEC * 20) {}", "#include <ctime>"),
                    {"--time-limit", "0.1"});
  EXPECT_EQ(result["verdict"], "TLE");
  EXPECT_THAT(message_of(result), HasSubstr("100 ms"));
  EXPECT_LT(result["time_ms"], 1000);  // it was stopped before a whole second
}

TEST_F(Limits, SystemTimeAndEveryThreadAreShownAndJudged) {
  const std::string source =
      sum_solution("std::thread([] { while (std::clock() < CLOCKS_PER_SEC * 3 / 10) getppid(); }).join();",
                   "#include <unistd.h>\n#include <ctime>\n#include <thread>");
  EXPECT_GE(submit_to_sum(source)["time_ms"], 300);
  EXPECT_EQ(submit_to_sum(source, {"--time-limit", "0.25"})["verdict"], "TLE");
}

TEST_F(Limits, SleepingIsStoppedByTheWallClock) {
  const Json result =
      submit_to_sum(sum_solution("sleep(600);", "#include <unistd.h>"), {"--time-limit", "0.1"});
  EXPECT_EQ(result["verdict"], "TLE");
  EXPECT_THAT(message_of(result), HasSubstr("wall-clock"));
}

TEST_F(Limits, WaitingForACoreIsNotSleeping) {
  for (int i = 0; i < 30; ++i) {
    write(fmt::format("sum/data/secret/many{}.in", i), "1 1\n");
    write(fmt::format("sum/data/secret/many{}.ans", i), "2\n");
  }
  const std::string source =
      sum_solution("while (std::clock() < CLOCKS_PER_SEC * 15 / 100) {}", "#include <ctime>");
  EXPECT_EQ(submit_to_sum(source, {"--time-limit", "0.2", "--jobs", "32"})["verdict"], "AC");
}

TEST_F(Limits, TheOutputLimitIsNeverBelowTheRightAnswer) {
  std::string answer;
  for (int i = 0; i < 1'500'000; ++i) answer += "7\n";
  write("sum/data/sample/1.ans", answer);
  const std::string source =
      "#include <cstdio>\nint main() { for (int i = 0; i < 1500000; ++i) std::fputs(\"7\\r\\n\", stdout); }";
  EXPECT_EQ(submit_to_sum(source, {"--samples", "--output-limit", "1"})["verdict"], "AC");
}

TEST_F(Limits, LargeFramesOverflowTheStackWithoutTouchingIt) {
  const Json result = submit_to_sum(sum_solution("a += dive(1000);", R"(
    [[gnu::noinline]] int dive(int n) { volatile char frame[1 << 20]; frame[0] = 0; return n == 0 ? 0 : dive(n - 1) + frame[0]; })"));
  EXPECT_EQ(result["verdict"], "MLE");
  EXPECT_THAT(message_of(result), HasSubstr("stack overflow"));
}

TEST_F(Limits, ACrashAfterARefusedMallocIsAMemoryVerdict) {
  EXPECT_EQ(submit_to_sum(
                sum_solution("*(volatile char*)std::malloc(a << 44) = 1;", "#include <cstdlib>"))["verdict"],
            "MLE");
  EXPECT_EQ(submit_to_sum("cells = [0] * 10**13", {}, "big.py")["verdict"], "MLE");
}

TEST_F(Limits, CrashesAreNamed) {
  EXPECT_THAT(message_of(submit_to_sum(sum_solution("volatile int zero = 0; a /= zero;"))),
              HasSubstr("SIGFPE"));
  EXPECT_THAT(message_of(submit_to_sum(sum_solution("throw 5;"))), HasSubstr("uncaught exception int"));
  EXPECT_THAT(message_of(submit_to_sum(sum_solution("raise(SIGKILL);", "#include <csignal>"))),
              HasSubstr("SIGKILL"));
  EXPECT_THAT(message_of(submit_to_sum("print([][1])", {}, "a.py")), HasSubstr("IndexError"));
}

}  // namespace
}  // namespace judge::test
