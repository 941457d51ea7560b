#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

// Each fixture was written by a build of its format, and holds an imported problem of every kind.
class StoredHome : public JudgeTest, public testing::WithParamInterface<std::string> {
 protected:
  StoredHome() {
    fs::copy(source_folder() / "tests/fixtures" / GetParam(), path("home"), fs::copy_options::recursive);
  }

  Strings results(const Json& records) const {
    Strings lines;
    for (const Json& record : records) {
      EXPECT_EQ(record["stale"], false) << record;
      lines.push_back(record["problem"].get<std::string>() + " " + record["verdict"].get<std::string>() +
                      " " + record["score"].dump());
    }
    std::ranges::sort(lines);
    return lines;
  }
};

TEST_P(StoredHome, OpensWithNothingStaleAndJudgesAlike) {
  const Strings expected{"derived AC 100", "groups PA 30", "groups PA 30", "guess AC 100",
                         "outputs PA 50",  "plain AC 100", "polygon PA 40"};
  EXPECT_EQ(results(judge_json({"history"})), expected);
  EXPECT_THAT(judge({"show", "1", "--json"}).out, Not(HasSubstr("86420")));
  EXPECT_THAT(judge({"show", "1", "--json", "--jury"}).out, HasSubstr("86420"));
  EXPECT_THAT(judge({"history", "outputs"}).out, testing::ContainsRegex("Together +50/100"));
  EXPECT_EQ(results(judge_json({"rejudge", "1", "2", "3", "4", "5", "6", "7"})), expected);
}

INSTANTIATE_TEST_SUITE_P(Formats, StoredHome,
                         testing::Values("imported-1", "imported-2", "imported-3", "imported-4"),
                         [](const auto& info) { return replace_all(info.param, "-", "_"); });

}  // namespace
}  // namespace judge::test
