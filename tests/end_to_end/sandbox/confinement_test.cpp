// Each attempt aims only at files, processes and a loopback listener that the test has made.

#include <arpa/inet.h>
#include <fmt/core.h>
#include <sys/stat.h>

#include <csignal>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

constexpr std::string_view system_headers = R"(
#include <arpa/inet.h>
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/ptrace.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/xattr.h>
#include <unistd.h>
#include <utime.h>
void* rest(void*) { pause(); return nullptr; }
)";

// The parameter is the highest Landlock ABI to use.
class Confinement : public JudgeTest, public testing::WithParamInterface<int> {
 protected:
  Confinement() {
    environment["JUDGE_LANDLOCK_ABI"] = std::to_string(GetParam());
    write_sum_problem(ample_time);
  }

  // The solution is accepted only if `succeeds` is false. The judge must name what it refused.
  void expect_refused(const std::string& succeeds, const std::string& named) {
    SCOPED_TRACE(succeeds);
    const Json result = attempt("if (" + succeeds + ") return 3;");
    ASSERT_EQ(result["verdict"], "AC") << result;
    EXPECT_THAT(result["tests"][0]["message"].get<std::string>(), HasSubstr("the sandbox refused " + named));
  }

  Json attempt(const std::string& statements) {
    return submit_to_sum(sum_solution(statements, system_headers), {"--samples"});
  }
  std::string quoted(const fs::path& relative) const { return '"' + path(relative).string() + '"'; }
};

TEST_P(Confinement, CannotReadAnswersTheDatabaseOrTheUsersFiles) {
  write("diary.txt", "secret");
  for (const char* file : {"sum/data/secret/1.ans", "home/judge.db", "diary.txt"}) {
    expect_refused("open(" + quoted(file) + ", O_RDONLY) >= 0", "reading " + path(file).string());
  }
  expect_refused("opendir(" + quoted("sum/data") + ") != nullptr", "reading");
  const fs::path bundled = build_folder() / "share/judge/problems/spartakiad/data/sample/1.ans";
  expect_refused("open(\"" + bundled.string() + "\", O_RDONLY) >= 0", "reading");
}

TEST_P(Confinement, CannotLearnTheSizeOfAnAnswer) {
  const std::string answer = quoted("sum/data/secret/1.ans");
  expect_refused("struct stat s; stat(" + answer + ", &s) == 0", "reading");
  expect_refused("struct stat s; fstatat(0, " + answer + ", &s, AT_EMPTY_PATH) == 0", "reading");
  expect_refused("open(" + answer + ", O_PATH) >= 0", "opening");
}

TEST_P(Confinement, CannotChangeAFileOrItsMetadata) {
  const fs::path file = write("victim.txt", "precious");
  const std::string before = file_stamp(file) + file_stamp(path("sum/data/sample/1.in"));
  const std::string victim = quoted("victim.txt");
  expect_refused("open(" + victim + ", O_WRONLY) >= 0", "writing to");
  expect_refused("open(" + quoted("sum/data/new.in") + ", O_WRONLY | O_CREAT, 0600) >= 0", "writing to");
  expect_refused("open(" + victim + ", O_RDONLY | O_TRUNC) >= 0 || open(" + victim + ", 3 | O_TRUNC) >= 0",
                 "opening");
  expect_refused(R"(open("/proc/self/fd/0", O_WRONLY) >= 0 || open("/dev/stdin", O_RDONLY | O_TRUNC) >= 0)",
                 "writing to");
  expect_refused(
      fmt::format(
          "truncate({0}, 0) == 0 || utime({0}, nullptr) == 0 || chown({0}, getuid(), getgid()) == 0 || "
          "setxattr({0}, \"user.a\", \"b\", 1, 0) == 0",
          victim),
      "changing a file");
  expect_refused("chmod(" + victim + ", 0777) == 0 || fchmod(0, 0777) == 0 || futimens(0, nullptr) == 0",
                 "changing a file");
  expect_refused(fmt::format(R"(unlink({0}) == 0 || rename({0}, "mine") == 0)", victim),
                 "removing or renaming");
  expect_refused(fmt::format(R"(link({0}, "mine") == 0 || symlink({0}, "mine") == 0)", victim),
                 "the system call");
  EXPECT_EQ(file_stamp(file) + file_stamp(path("sum/data/sample/1.in")), before);
}

TEST_P(Confinement, CannotUseTheNetwork) {
  const Descriptor listener(socket(AF_INET, SOCK_STREAM | SOCK_NONBLOCK, 0));
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}, {}};
  socklen_t size = sizeof address;
  auto* general = reinterpret_cast<sockaddr*>(&address);
  ASSERT_EQ(bind(listener.get(), general, size) + listen(listener.get(), 1) +
                getsockname(listener.get(), general, &size),
            0);
  expect_refused(fmt::format("sockaddr_in to{{AF_INET, {}, {{htonl(INADDR_LOOPBACK)}}}}; "
                             "connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&to, sizeof to) == 0",
                             address.sin_port),
                 "using the network");
  EXPECT_LT(accept(listener.get(), nullptr, nullptr), 0);
  expect_refused("socket(AF_UNIX, SOCK_DGRAM, 0) >= 0", "using the network");
}

TEST_P(Confinement, CannotSignalOrInspectAnotherProcess) {
  Child bystander({"sleep", "900"}, environment, path(""));
  const pid_t pid = bystander.pid();
  expect_refused(fmt::format("kill({0}, SIGUSR1) == 0 || syscall(SYS_tgkill, {0}, {0}, SIGUSR1) == 0", pid),
                 "signalling");
  expect_refused(fmt::format("fcntl(1, F_SETOWN, {}) == 0", pid), "the system call fcntl");
  expect_refused(fmt::format("ptrace(PTRACE_ATTACH, {}, 0, 0) == 0", pid), "reaching into another process");
  expect_refused(fmt::format("open(\"/proc/{}/environ\", O_RDONLY) >= 0", pid), "reading");
  expect_refused(fmt::format("rlimit r; prlimit({}, RLIMIT_CPU, nullptr, &r) == 0", pid), "inspecting");
  expect_refused(fmt::format("timespec t; clock_gettime(~{}U << 3 | 2, &t) == 0", pid), "inspecting");
  bystander.signal(SIGTERM);
  EXPECT_EQ(bystander.wait().status, -SIGTERM);
}

TEST_P(Confinement, SeesNeitherTheEnvironmentNorAnOpenDescriptor) {
  environment["TOKEN"] = "secret";
  const Json result = attempt(R"(if (getenv("TOKEN") || getenv("JUDGE_HOME")) return 3;
    for (int fd = 3; fd < 1024; ++fd) if (fcntl(fd, F_GETFD) >= 0) return 4;)");
  EXPECT_EQ(result["verdict"], "AC") << result;
}

TEST_P(Confinement, CannotStartAProcess) {
  expect_refused("const pid_t child = fork(); child == 0 ? (_exit(0), 0) : child > 0", "starting a process");
  expect_refused(R"(system("exit 0") == 0)", "starting a process");
  expect_refused(R"(execl("/bin/false", "false", nullptr) == 0)", "running another program");
}

TEST_P(Confinement, MayStartThreadsUpToTheStatedNumber) {
  const std::string start =
      "int n = 0; for (pthread_t t; n < 100 && pthread_create(&t, nullptr, rest, nullptr) == 0;) ++n;";
  const Json result = attempt(start + "if (n != 64) return 3;");
  ASSERT_EQ(result["verdict"], "AC") << result;
  EXPECT_THAT(result["tests"][0]["message"].get<std::string>(), HasSubstr("more than 64 threads"));
}

TEST_P(Confinement, CannotFillTheDiskOrHideMemory) {
  expect_refused(
      R"([] { char name[] = "a"; while (name[0] < 'z' && close(open(name, O_WRONLY | O_CREAT, 0600)) == 0) ++name[0];
    return name[0] == 'z'; }())",
      "writing more than 16 files");
  EXPECT_EQ(attempt(R"(static char block[1 << 20]; signal(SIGXFSZ, SIG_IGN);
    for (int fd = open("big", O_WRONLY | O_CREAT, 0600), i = 0; i < 20; ++i) write(fd, block, sizeof block);)")
                ["verdict"],
            "OLE");
  expect_refused(R"(memfd_create("m", 0) >= 0)", "the system call memfd_create");
  expect_refused("mmap(nullptr, 4096, PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0) != MAP_FAILED",
                 "mapping shared memory");
}

TEST_P(Confinement, MemoryCountsAfterTheMainThreadHasExited) {
  const Json result = attempt(R"(pthread_t t; pthread_create(&t, nullptr, [](void*) -> void* { usleep(20000);
    for (int i = 0; i < 1000; ++i) *(volatile char*)memset(malloc(1 << 20), 1, 1 << 20) = 2;
    return nullptr; }, nullptr); pthread_exit(nullptr);)");
  EXPECT_EQ(result["verdict"], "MLE");
  EXPECT_LT(result["memory_kib"], 900 * 1024);
}

TEST_P(Confinement, ScratchSpaceIsEmptyForEveryTest) {
  const std::string mark = R"(if (access("mark", F_OK) == 0 || !fopen("mark", "w")) return 3;)";
  EXPECT_EQ(submit_to_sum(sum_solution(mark, system_headers), {"--jobs", "1"})["verdict"], "AC");
}

TEST_P(Confinement, CannotChangeItsOwnCachedProgram) {
  expect_refused(R"(char self[4096] = {}; readlink("/proc/self/exe", self, 4095) <= 0 || unlink(self) == 0 ||
    open(strcat(self, "2"), O_WRONLY | O_CREAT, 0600) >= 0)",
                 "");
}

TEST_P(Confinement, CannotReadWhatItsBuildLookedUp) {
  expect_refused(R"(char self[4096] = {}; readlink("/proc/self/exe", self, 4000) <= 0 ||
    open(strcpy(strrchr(self, '/'), "/../judge-inputs") ? self : "", O_RDONLY) >= 0)",
                 "reading");
}

TEST_P(Confinement, TheCompilerCannotReadTheUsersFiles) {
  write("diary.txt", "top_secret_words");
  for (const std::string& source :
       {"#include " + quoted("diary.txt") + "\nint main() {}",
        R"(asm(".incbin \")" + path("diary.txt").string() + R"(\""); int main() {})"}) {
    const Json result = submit_to_sum(source);
    EXPECT_EQ(result["verdict"], "CE");
    EXPECT_THAT(result.dump(), Not(HasSubstr("top_secret_words")));
  }
}

TEST_P(Confinement, PythonIsConfinedToo) {
  const Json result =
      submit_to_sum("print(open(" + quoted("sum/data/sample/1.ans") + ").read())", {}, "cheat.py");
  EXPECT_EQ(result["verdict"], "RE");
  EXPECT_THAT(result["tests"][0]["message"].get<std::string>(), HasSubstr("the sandbox refused reading"));
}

TEST_P(Confinement, APackagesOwnScriptsAreConfinedToo) {
  const fs::path file = write("victim.txt", "precious");
  const std::string before = file_stamp(file);
  const std::string attack = fmt::format(
      "echo x > {0}; chmod 777 {0}; touch {0}; rm {0}; ln -s {0} judgemessage.txt\n"
      "cat {0} && exit 1\n",
      file.string());
  write("sum/output_validator/build", "#!/bin/sh\n" + attack + "sleep 300 &\nexit 0\n");
  write("sum/output_validator/run", "#!/bin/sh\n" + attack + "exit 42\n");
  const Json result = attempt("");
  EXPECT_EQ(result["verdict"], "AC") << result;
  EXPECT_THAT(result.dump(), Not(HasSubstr("precious")));
  EXPECT_EQ(file_stamp(file), before);
}

INSTANTIATE_TEST_SUITE_P(Abi, Confinement, testing::Values(1, 3, 99), testing::PrintToStringParamName());

using ConfinedByDefault = JudgeTest;

TEST_F(ConfinedByDefault, OrdinaryContestHabitsWork) {
  write_sum_problem();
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

using NoLandlock = JudgeTest;

TEST_F(NoLandlock, RefusesUnlessToldAndThenRecordsIt) {
  environment["JUDGE_LANDLOCK_ABI"] = "0";
  write_sum_problem();
  const Outcome refused = judge({"submit", "./sum", write("a.cpp", sum_solution())});
  EXPECT_EQ(refused.status, 3);
  EXPECT_THAT(refused.err, HasSubstr("Landlock"));
  EXPECT_EQ(judge({"doctor"}).status, 3);
  EXPECT_EQ(submit_to_sum(sum_solution(), {"--unconfined"})["verdict"], "AC");
  EXPECT_EQ(judge_json({"show", "1"})["confined"], false);
  EXPECT_EQ(submit_to_sum(sum_solution("for (volatile int i = 0;; i = 1);"),
                          {"--unconfined", "--time-limit", "0.1"})["verdict"],
            "TLE");
}

}  // namespace
}  // namespace judge::test
