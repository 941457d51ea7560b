// What the user's shell does to the judge is never the solution's fault.

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Ulimits : public JudgeTest {
 protected:
  Ulimits() {
    use_own_cache();
    write_sum_problem("{time_limit: 60, memory: 1024, output: 64}");
  }

  // The limit is an option of prlimit's: "--as=N" is hard, and "--as=N:" only soft.
  Json submit_under(const std::string& limit, const std::string& source, const std::string& name = "a.cpp") {
    return run({"prlimit", limit, judge_binary(), "submit", "./sum", write(name, source), "--samples",
                "--json"})
        .json();
  }

  void expect_only_hard_limit_fails(const std::string& limit, const std::string& option,
                                    const std::string& source, const std::string& name = "a.cpp") {
    SCOPED_TRACE(limit + " " + source);
    const Json capped = submit_under(limit, source, name);
    EXPECT_EQ(capped["verdict"], "JE");
    EXPECT_THAT(capped["message"].get<std::string>(), HasSubstr("ulimit " + option));
    EXPECT_EQ(submit_under(limit + ":", source, name)["verdict"], "AC");
  }

  static std::string in_python(const std::string& statements) {
    return statements + "\nprint(sum(map(int, input().split())))\n";
  }
};

TEST_F(Ulimits, OnMemory) {
  for (const auto& [limit, option] : {std::pair{"--as=400000000", "-v"}, {"--data=400000000", "-d"}}) {
    EXPECT_EQ(submit_under(limit, sum_solution())["verdict"], "AC");
    expect_only_hard_limit_fails(limit, option, sum_solution("big[a] = 1;", "volatile char big[500 << 20];"));
    expect_only_hard_limit_fails(limit, option, in_python("rows = [bytes(1 << 20) for _ in range(500)]"),
                                 "a.py");
  }
  expect_only_hard_limit_fails("--as=400000000", "-v", sum_solution("a += dive(500);", R"(
    [[gnu::noinline]] int dive(int n) { volatile char frame[1 << 20]; frame[0] = 0; return n == 0 ? 0 : dive(n - 1) + frame[0]; })"));
}

TEST_F(Ulimits, OnTheStack) {
  EXPECT_EQ(submit_under("--stack=262144", in_python(""), "a.py")["verdict"], "AC");
  expect_only_hard_limit_fails("--stack=4000000", "-s",
                               sum_solution("std::thread([] { volatile char frame[4010000]; for (int i = "
                                            "sizeof frame; i-- > 0;) frame[i] = 0; }).join();",
                                            "#include <thread>"));
}

TEST_F(Ulimits, OnTheMainThreadsStack) {
  const fs::path deep = source_folder() / "tests/fixtures/verdict_cases/AC-deep-recursion.cpp";
  EXPECT_EQ(run({"prlimit", "--stack=8000000:", judge_binary(), "submit", "./sum", deep}).status, 0);
  const Outcome capped = run({"prlimit", "--stack=8000000", judge_binary(), "submit", "./sum", deep});
  EXPECT_EQ(capped.status, 3);
  EXPECT_THAT(capped.out, HasSubstr("ulimit"));
}

TEST_F(Ulimits, OnFileSize) {
  expect_only_hard_limit_fails("--fsize=400000", "-f", sum_solution());  // the linker's
  expect_only_hard_limit_fails("--fsize=400000", "-f", in_python("print(' ' * 500000)"), "a.py");
}

TEST_F(Ulimits, OnCpuTime) {
  expect_only_hard_limit_fails("--cpu=1", "-t",
                               in_python("import time\nwhile time.process_time() < 1.5: pass"), "a.py");
}

TEST_F(Ulimits, OnOpenFiles) {
  expect_only_hard_limit_fails("--nofile=48", "-n", in_python("files = [open(__file__) for _ in range(50)]"),
                               "a.py");
}

TEST_F(Ulimits, OnProcesses) {
  // The limit does not bind root, and it counts all of a user's processes, so it takes a user who has none.
  if (getuid() != 0) GTEST_SKIP() << "only root can become another user";
  fs::permissions(path(""), fs::perms::all);
  const std::string user = std::to_string(2'000'000'000 + getpid());
  write("a.py",
        in_python("import threading, time\n"
                  "for _ in range(40): threading.Thread(target=time.sleep, args=[60], daemon=True).start()"));
  const auto submit = [&](const std::string& limit) {
    return run({"setpriv", "--reuid=" + user, "--inh-caps=+dac_override", "--ambient-caps=+dac_override",
                "prlimit", limit, judge_binary(), "submit", "./sum", "a.py", "--samples"});
  };
  for (const char* limit : {"--nproc=1", "--nproc=3", "--nproc=30"}) {
    const Outcome capped = submit(limit);
    EXPECT_EQ(capped.status, 3) << capped;
    EXPECT_THAT(capped.out + capped.err, HasSubstr("ulimit -u"));
  }
  EXPECT_EQ(submit("--nproc=1:").status, 0);
}

TEST_F(Ulimits, LeaveASolutionItsOwnFailures) {
  write_sum_problem("{time_limit: 60, memory: 64}");
  const auto verdict = [&](const std::string& statements) {
    return submit_under("--as=800000000", sum_solution(statements, "#include <cstring>"))["verdict"];
  };
  EXPECT_EQ(verdict("no such thing;"), "CE");
  EXPECT_EQ(verdict("*(volatile int*)a = 1;"), "RE");
  EXPECT_EQ(verdict("for (;;) std::printf(\"%.0s\", (char*)std::memset(new char[1 << 20], 1, 1 << 20));"),
            "MLE");
}

}  // namespace
}  // namespace judge::test
