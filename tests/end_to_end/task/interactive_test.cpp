#include <fmt/core.h>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

// The interactor asks for a sum, and says "ok" if it is right.
class Interaction : public JudgeTest {
 protected:
  Interaction() {
    write("sum/problem.yaml",
          "problem_format_version: 2025-09\nname: Sum\ntype: interactive\nlimits: {time_limit: 60}\n");
    write("sum/output_validator/interact.cpp",
          cpp_program(R"(int sum = 0; std::puts("1 2"); std::fflush(stdout);
      if (std::scanf("%d", &sum) != 1 || sum != 3) return 43;
      std::puts("ok"); std::fflush(stdout); return 42;)"));
  }

  void expect_always(const std::string& verdict, int runs, std::string_view body) {
    fs::remove_all(path("sum/data"));
    for (int i = 0; i < runs; ++i) {
      write(fmt::format("sum/data/secret/{}.in", i), "\n");
      write(fmt::format("sum/data/secret/{}.ans", i), "\n");
    }
    // A solution's wall clock runs while the interactor waits for a core, so only a timeout gets a short
    // limit.
    const Json result = submit_to_sum(
        cpp_program(body), verdict == "TLE" ? Strings{"--all", "--time-limit", "0.2"} : Strings{"--all"});
    ASSERT_EQ(result["tests"].size(), static_cast<size_t>(runs)) << result;
    for (const Json& test : result["tests"]) ASSERT_EQ(test["verdict"], verdict) << body << "\n" << test;
  }
};

TEST_F(Interaction, TheVerdictDoesNotDependOnWhoExitsFirst) {
  expect_always("AC", 200, R"(std::puts("3");)");
  expect_always("AC", 200, R"(std::puts("3"); std::fflush(stdout); while (std::getchar() != EOF) {})");
  expect_always("WA", 200, R"(std::puts("4"); std::fflush(stdout); std::abort();)");
  expect_always("WA", 200, R"(for (;;) std::puts("4");)");
  expect_always("WA", 200, "return 0;");
  expect_always("RE", 200, "std::abort();");
  expect_always("RE", 200, R"(std::puts("3"); return 1;)");
}

TEST_F(Interaction, NothingHangs) {
  expect_always("TLE", 2, R"(std::puts("3"); while (std::getchar() != EOF) {})");  // never flushed
  expect_always("TLE", 2, R"(for (;;) std::puts("3");)");
  write("sum/output_validator/interact.cpp", cpp_program("std::abort();"));
  expect_always("JE", 20, "while (std::getchar() != EOF) {} return 1;");
}

}  // namespace
}  // namespace judge::test
