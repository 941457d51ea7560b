#include <fmt/core.h>

#include "judge/model/verdict_rules.hpp"
#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

std::string message_of(const Json& result) { return result["tests"].back()["message"]; }

class Limits : public JudgeTest {
 protected:
  Limits() { write_sum_problem(); }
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
      submit_to_sum(sum_solution("while (std::clock() < CLOCKS_PER_SEC / 2) {}", "#include <ctime>"),
                    {"--time-limit", "0.1"});
  EXPECT_EQ(result["verdict"], "TLE");
  EXPECT_THAT(message_of(result), HasSubstr("100 ms"));
  EXPECT_LT(result["time_ms"], 500);  // it was stopped, and did not just finish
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
      submit_to_sum(sum_solution("sleep(12);", "#include <unistd.h>"), {"--time-limit", "0.1"});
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

TEST_F(Limits, AShellsLowStackLimitIsNotTheContestantsFault) {
  const fs::path deep = source_folder() / "tests/fixtures/verdict_cases/AC-deep-recursion.cpp";
  EXPECT_EQ(run({"prlimit", "--stack=8000000:", judge_binary(), "submit", "./sum", deep}).status, 0);
  const Outcome capped = run({"prlimit", "--stack=8000000", judge_binary(), "submit", "./sum", deep});
  EXPECT_EQ(capped.status, 3);
  EXPECT_THAT(capped.out, HasSubstr("ulimit"));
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

TEST_F(Limits, OrdinaryContestHabitsWork) {
  const Json result = submit_to_sum(R"(#include <bits/stdc++.h>
#include <sys/resource.h>
int main() {
  rlimit stack{1ULL << 32, RLIM_INFINITY};
  if (setrlimit(RLIMIT_STACK, &stack) != 0 || std::thread::hardware_concurrency() == 0) return 2;
  std::mt19937 random(std::random_device{}() ^ std::chrono::steady_clock::now().time_since_epoch().count());
  std::time_t now = std::time(nullptr);
  std::cerr << std::asctime(std::localtime(&now)) << random();
  std::setlocale(LC_ALL, "Russian");
  std::locale wide("C.UTF-8");
  std::jthread idle([](std::stop_token stop) { while (!stop.stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(1)); });
  for (int i = 0; i < 100; ++i) if (!(std::ofstream("debug.txt", std::ios::app) << "notes")) return 4;
  if (std::ifstream("input.txt") || !std::freopen("/dev/stdin", "r", stdin) || !std::freopen("/dev/stdout", "w", stdout)) return 3;
  long long a, b;
  std::cin >> a >> b;
  std::cout << std::async(std::launch::async, [&] { return a + b; }).get() << std::endl;
  std::system("pause");
})");
  EXPECT_EQ(result["verdict"], "AC") << result;
}

TEST_F(Limits, EveryLanguageRunsWithNothingRefused) {
  const std::string c =
      "#include <math.h>\n#include <stdio.h>\nint main() { long long a, new; scanf(\"%lld %lld\", &a, &new); "
      "printf(\"%.0f\\n\", floor(a + new + sin(a) * 0 + 0.5)); }";
  const std::string python =
      "# coding: cp1251\n# \xCF\xF0\xE8\nimport hashlib, sys, random, math, heapq, decimal, threading, "
      "collections, "
      "datetime\nsys.setrecursionlimit(10**6)\n"
      "threading.stack_size(1 << 26)\nthreading.Thread(target=lambda: print(sum(map(int, "
      "open(0).read().split())))).start()";
  for (const Json& result :
       {submit_to_sum(c, {}, "A.C"), submit_to_sum(python, {}, "random.py"),
        submit_to_sum(sum_solution("static_assert(__cplusplus == 201703);"), {"--language", "cpp17"}),
        submit_to_sum(sum_solution("static_assert(__cplusplus > 202002);"), {"--language", "cpp23"})}) {
    EXPECT_EQ(result["verdict"], "AC") << result;
    EXPECT_EQ(message_of(result), "");
  }
}

TEST_F(Limits, AUserCanAddALanguage) {
  write("home/languages.yaml", "shell:\n  extensions: [sh]\n  run: [sh, \"{main}\"]\n");
  EXPECT_EQ(submit_to_sum("read a b; echo $((a + b))", {}, "a.sh")["verdict"], "AC");
  write("home/languages.yaml", "shell:\n  extension: [sh]\n");
  EXPECT_THAT(judge({"submit", "./sum", "a.sh"}).err,
              HasSubstr("languages.yaml: shell.extension is not a known field"));
}

TEST_F(Limits, TheFirstFailedTestDoesNotDependOnWhichFinishesFirst) {
  const std::string source = sum_solution("if (a == 1) usleep(300000); ++a;", "#include <unistd.h>");
  const Json result = submit_to_sum(source, {"--jobs", "4"});
  ASSERT_EQ(result["tests"].size(), 1U);
  EXPECT_EQ(result["tests"][0]["name"], "sample/1");
  EXPECT_EQ(submit_to_sum(source, {"--all"})["tests"].size(), 2U);
}

TEST(VerdictRules, MemoryComesBeforeOutputBeforeTimeBeforeACrash) {
  const RunLimits limits{1s, 3s, 100, 100};
  RunOutcome run;
  run.cpu_time = 1s;
  run.memory = 100;
  EXPECT_FALSE(failure_of(run, limits));
  run.exit_status = 1;
  EXPECT_EQ(failure_of(run, limits)->verdict, Verdict::RE);
  run.cpu_time += Duration(1);
  EXPECT_EQ(failure_of(run, limits)->verdict, Verdict::TLE);
  run.stop = Stop::output;
  EXPECT_EQ(failure_of(run, limits)->verdict, Verdict::OLE);
  run.memory = 101;
  EXPECT_EQ(failure_of(run, limits)->verdict, Verdict::MLE);
}

}  // namespace
}  // namespace judge::test
