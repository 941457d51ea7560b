// Time during which the user has the judge stopped is not counted against a solution.

#include <fmt/core.h>

#include <csignal>
#include <fstream>
#include <thread>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

std::vector<pid_t> with_descendants(pid_t process) {
  std::vector<pid_t> tree{process};
  std::error_code gone;
  for (const auto& thread : fs::directory_iterator(fmt::format("/proc/{}/task", process), gone)) {
    std::ifstream children(thread.path() / "children");
    for (pid_t child = 0; children >> child;)
      std::ranges::copy(with_descendants(child), std::back_inserter(tree));
  }
  return tree;
}

class Stopping : public JudgeTest {
 protected:
  Stopping() {
    use_own_cache();
    write_sum_problem("{time_limit: 0.2, validation_time: 1}");
  }

  void make_interactive(const std::string& interactor) {
    write("sum/problem.yaml", read_file(path("sum/problem.yaml")) + "type: interactive\n");
    write("sum/output_validator/interact.py", interactor);
  }

  // Stops the judge, or its whole tree, for a while once the solution has started.
  Json submit_with_pause(const std::string& statements, bool whole_tree, Duration pause) {
    write("a.cpp", sum_solution("std::fopen(\"started\", \"w\"); " + statements, "#include <unistd.h>"));
    const auto child = start_judge({"submit", "./sum", "a.cpp", "--samples", "--json"});
    EXPECT_TRUE(eventually([&] {
      return !child->output_so_far().empty() ||
             std::ranges::any_of(with_descendants(child->pid()), [](pid_t process) {
               return access(fmt::format("/proc/{}/cwd/started", process).c_str(), F_OK) == 0;
             });
    }));
    const std::vector<pid_t> stopped =
        whole_tree ? with_descendants(child->pid()) : std::vector{child->pid()};
    for (const pid_t process : stopped) kill(process, SIGSTOP);
    std::this_thread::sleep_for(pause);
    for (const pid_t process : stopped) kill(process, SIGCONT);
    return child->wait().json();
  }

  std::string message_for(const std::string& statements) {
    const Json result = submit_to_sum(cpp_program(statements), {"--samples", "--time-limit", "0.1"});
    EXPECT_EQ(result["verdict"], "TLE") << statements;
    return result["tests"][0]["message"];
  }
};

TEST_F(Stopping, TheWholeTreeCostsTheSolutionNothing) {
  EXPECT_EQ(submit_with_pause("for (int i = 0; i < 30; ++i) usleep(10000);", true, 2s)["verdict"], "AC");
}

TEST_F(Stopping, TheJudgeAloneCostsTheInteractorNothing) {
  make_interactive("import sys\nprint(1, 2, flush=True)\nexit(42 if sys.stdin.read() == '3\\n' else 43)\n");
  EXPECT_EQ(submit_with_pause("usleep(300000);", false, 7s)["verdict"], "AC");
}

TEST_F(Stopping, ItselfGainsASolutionNothing) {
  EXPECT_THAT(message_for("for (;;) raise(SIGSTOP), usleep(100000);"), HasSubstr("wall-clock"));
}

TEST_F(Stopping, ByTheWallClockSaysWhatTheSolutionWasDoing) {
  make_interactive("import sys\nif input() == 'flood': print(' ' * 2**21)\nsys.stdin.read()\n");
  EXPECT_THAT(message_for("sleep(600);"), testing::EndsWith("it was sleeping"));
  EXPECT_THAT(message_for("std::getchar();"), HasSubstr("is its output flushed?"));
  EXPECT_THAT(message_for("for (;;) std::puts(\"flood\");"),
              testing::AllOf(HasSubstr("blocked writing"), Not(HasSubstr("flush"))));
}

}  // namespace
}  // namespace judge::test
