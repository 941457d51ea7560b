#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Checker : public JudgeTest {
 protected:
  Checker() { write_sum_problem("{time_limit: 1, validation_time: 1}"); }

  Json judged_by(std::string_view body) {
    write("sum/output_validator/check.cpp", cpp_program(body));
    return submit_to_sum(sum_solution());
  }
};

TEST_F(Checker, ItsFaultIsAJudgeErrorWithTheCause) {
  const std::map<std::string, std::string> faults{
      {"std::abort();", "SIGABRT"},
      {"return 0;", "status 0"},
      {"pause();", "wall-clock"},
      {"syntax error", "does not compile"},
      {R"(chdir(argv[3]); std::fputs("many", std::fopen("score.txt", "w")); return 42;)", "score.txt"}};
  for (const auto& [body, cause] : faults) {
    const Json result = judged_by(body);
    EXPECT_EQ(result["verdict"], "JE") << body;
    EXPECT_THAT(result.dump(), HasSubstr(cause));
  }
  EXPECT_EQ(judge({"submit", "./sum", "solution.cpp"}).status, 3);
}

TEST_F(Checker, ItsMessageIsShown) {
  const Json result = judged_by(
      R"(chdir(argv[3]); std::fputs("too round", std::fopen("judgemessage.txt", "w")); return 43;)");
  EXPECT_EQ(result["verdict"], "WA");
  EXPECT_EQ(result["tests"][0]["message"], "too round");
}

TEST_F(Checker, AChangedHeaderRebuildsItAndMakesVerdictsStale) {
  write("sum/output_validator/check.cpp", "#include \"status.h\"\nint main() { return STATUS; }");
  write("sum/output_validator/status.h", "#define STATUS 42");
  EXPECT_EQ(submit_to_sum(sum_solution())["verdict"], "AC");
  write("sum/output_validator/status.h", "#define STATUS 43");
  EXPECT_EQ(judge_json({"show", "1"})["stale"], true);
  EXPECT_EQ(submit_to_sum(sum_solution())["verdict"], "WA");
}

}  // namespace
}  // namespace judge::test
