#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Bundled : public JudgeTest, public testing::WithParamInterface<const char*> {};

TEST_P(Bundled, PassesVerify) {
  const Outcome outcome = judge({"verify", GetParam()});
  EXPECT_EQ(outcome.status, 0) << outcome;
}

INSTANTIATE_TEST_SUITE_P(Problems, Bundled, testing::Values("four-suits", "spartakiad", "sports"),
                         [](const auto& id) { return replace_all(id.param, "-", "_"); });

}  // namespace
}  // namespace judge::test
