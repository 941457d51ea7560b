#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

// Each file's name starts with the verdict that it must get, and its first line says why.
class VerdictCase : public JudgeTest, public testing::WithParamInterface<fs::path> {};

fs::path cases_folder() { return source_folder() / "tests/fixtures/verdict_cases"; }

TEST_P(VerdictCase, GetsItsVerdictWithOneJobAndWithMany) {
  const std::string name = GetParam();
  const std::string verdict = name.substr(0, name.find('-'));
  const bool is_about_time = verdict == "TLE" || name == "AC-near-time-limit.cpp";
  is_about_time ? write_sum_problem() : write_sum_problem(ample_time);
  for (const char* jobs : {"1", "16"}) {
    const Outcome outcome = judge({"submit", "./sum", cases_folder() / name, "--jobs", jobs, "--json"});
    EXPECT_EQ(outcome.json()["verdict"], verdict) << outcome;
    EXPECT_EQ(outcome.status, verdict == "AC" ? 0 : 1);
  }
}

INSTANTIATE_TEST_SUITE_P(All, VerdictCase, testing::ValuesIn(list_files(cases_folder())),
                         [](const auto& file) { return replace_all(file.param.stem().native(), "-", "_"); });

}  // namespace
}  // namespace judge::test
