// Each language through its real toolchain. Its program in tests/fixtures/languages does the task that its
// input names, so that one build shows every verdict.

#include <arpa/inet.h>
#include <fmt/core.h>
#include <poll.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

struct Toolchain {
  std::string id;
  std::string file;  // a name that its compiler would not take
  std::string package;
  std::string exception;
  bool survives_threads = false;  // whether it goes on after an exception ends a thread
  int depth = 1000000;
};

std::ostream& operator<<(std::ostream& stream, const Toolchain& toolchain) { return stream << toolchain.id; }

class Toolchains : public JudgeTest, public testing::WithParamInterface<Toolchain> {
 protected:
  Toolchains() {
    // As saved on Windows.
    const fs::path fixture = source_folder() / "tests/fixtures/languages/tasks";
    const std::string text = read_file(fixture.string() + fs::path(GetParam().file).extension().string());
    write(GetParam().file, "\xEF\xBB\xBF" + replace_all(text, "\n", "\r\n"));
    write_metadata();
  }

  void write_metadata(const std::string& more = "") const {
    write("p/problem.yaml",
          "problem_format_version: 2025-09\nname: Tasks\nlimits: {time_limit: 60, memory: 256, output: 1}\n" +
              more);
  }

  void add_task(const std::string& task, const std::string& word = "-",
                const std::string& answer = "ok") const {
    write("p/data/secret/" + task + ".in", task + " " + word + "\n");
    write("p/data/secret/" + task + ".ans", answer + "\n");
  }

  Json submit(Strings options = {}) const {
    options.insert(options.begin(),
                   {"submit", "./p", path(GetParam().file), "--language", GetParam().id, "--all"});
    return judge_json(options);
  }

  // "VERDICT message" by task.
  std::map<std::string, std::string> results(const Strings& options = {}) const {
    const Json record = submit(options);
    EXPECT_EQ(record["compile_log"], "");
    EXPECT_EQ(record["message"], "");
    std::map<std::string, std::string> found;
    for (const Json& test : record["tests"]) {
      found[fs::path(test["name"].get<std::string>()).filename()] =
          trim(test["verdict"].get<std::string>() + " " + test["message"].get<std::string>());
    }
    return found;
  }
};

using testing::StartsWith;

TEST_P(Toolchains, HonestProgramsPassWithoutARemark) {
  add_task("echo", "Жук", "Жукé");
  EXPECT_EQ(results({"--memory-limit", "64"})["echo"], "AC");
  EXPECT_EQ(results({"--memory-limit", "2048"})["echo"], "AC");
  const Strings tasks{"deep", "hold", "garbage", "threads"};
  for (const std::string& task : tasks) add_task(task, std::to_string(GetParam().depth));
  auto found = results();
  for (const std::string& task : tasks) EXPECT_EQ(found[task], "AC") << task;
}

TEST_P(Toolchains, EachFaultGetsItsVerdict) {
  const std::map<std::string, std::string> verdicts{{"echo", "WA"},  {"throw", "RE"}, {"flood", "OLE"},
                                                    {"huge", "MLE"}, {"grow", "MLE"}, {"endless", "MLE"}};
  for (const auto& [task, verdict] : verdicts) add_task(task);
  if (GetParam().survives_threads) add_task("thread-throw");
  auto found = results();
  for (const auto& [task, verdict] : verdicts) EXPECT_THAT(found[task], StartsWith(verdict)) << task;
  EXPECT_THAT(found["throw"], HasSubstr(GetParam().exception));
  if (GetParam().survives_threads) {
    EXPECT_THAT(found["thread-throw"], StartsWith("RE uncaught exception " + GetParam().exception));
  }
}

TEST_P(Toolchains, SpinningAndSleepingAreTooSlow) {
  add_task("spin");
  add_task("sleep");
  auto found = results({"--time-limit", "0.4"});
  EXPECT_THAT(found["spin"], StartsWith("TLE"));
  EXPECT_THAT(found["sleep"], StartsWith("TLE"));
}

TEST_P(Toolchains, NamedFilesAndInteractorsWork) {
  write("p/local-judge.yaml", "input_file: input.txt\noutput_file: output.txt\n");
  add_task("echo", "x", "xé");
  EXPECT_EQ(results()["echo"], "AC");

  fs::remove(path("p/local-judge.yaml"));
  write_metadata("type: interactive\n");
  write("p/output_validator/interactor.py",
        "print('chat ping', flush=True)\nfirst = input()\nprint('pong', flush=True)\n"
        "exit(42 if (first, input()) == ('ping', 'pong') else 43)\n");
  EXPECT_EQ(results()["echo"], "AC");
}

TEST_P(Toolchains, ProgramsAreConfined) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  ASSERT_EQ(bind(listener.get(), reinterpret_cast<sockaddr*>(&address), size), 0);
  ASSERT_EQ(listen(listener.get(), 1), 0);
  getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
  add_task("read", path("p/data/secret/read.ans"));
  add_task("write", path("escaped"));
  add_task("connect", std::to_string(ntohs(address.sin_port)));
  add_task("spawn", "/bin/true");

  auto found = results();
  for (const char* task : {"read", "write", "connect", "spawn"})
    EXPECT_THAT(found[task], StartsWith("AC")) << task;
  EXPECT_FALSE(fs::exists(path("escaped")));
  pollfd callers{listener.get(), POLLIN, 0};
  EXPECT_EQ(poll(&callers, 1, 0), 0);
}

TEST_P(Toolchains, ABadSourceIsBlamedAndAMissingToolchainIsNot) {
  add_task("echo");
  write(GetParam().file, "this is ( not a program\n");
  const Json bad = submit();
  EXPECT_EQ(bad["verdict"], "CE") << bad;
  EXPECT_NE(bad["compile_log"], "");

  environment["PATH"] = "/nonexistent";
  const Json missing = submit();
  EXPECT_EQ(missing["verdict"], "JE");
  EXPECT_THAT(missing["message"].get<std::string>(), HasSubstr("install the package " + GetParam().package));
}

INSTANTIATE_TEST_SUITE_P(
    Each, Toolchains,
    testing::Values(Toolchain{"java", "1.java", "default-jdk-headless",
                              "java.lang.IllegalStateException: boom", true},
                    Toolchain{"kotlin", "A+B.kt", "kotlin", "java.lang.IllegalStateException: boom", true},
                    Toolchain{"rust", "a-b.1.rs", "rustc", "boom"},
                    Toolchain{"go", "my sol_test.go", "golang-go", "panic: boom"},
                    Toolchain{"pypy3", "threading.py", "pypy3", "ValueError: boom", true, 200000},
                    Toolchain{"pascal", "1 a.pas", "fp-compiler", "Exception: boom"},
                    Toolchain{"javascript", "-a b.js", "nodejs", "TypeError: boom"},
                    Toolchain{"csharp", "a,b.cs", "mono-mcs", "System.InvalidOperationException: boom"}),
    [](const auto& test) { return test.param.id; });

}  // namespace
}  // namespace judge::test
