#include <fmt/core.h>

#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class DerivedLimit : public PackageTest {
 protected:
  DerivedLimit() {
    for (int input = 1; input <= 3; ++input) put_test("secret/" + std::to_string(input), input);
  }

  void put_timing(double resolution, int multiplier) const {
    put("problem.yaml",
        fmt::format("limits: {{time_resolution: {}, time_multiplier: {}}}\n", resolution, multiplier));
  }

  static std::string busy(const std::string& seconds) {
    return "import time\nn = int(input())\nwhile time.process_time() < " + seconds + ": pass\nprint(2 * n)\n";
  }
};

TEST_F(DerivedLimit, IsNotWaitedForByASolutionThatIsInTimeUnderTheLeastPossible) {
  put_timing(5, 5);
  put("submissions/accepted/slow.py", busy("29"));
  const Outcome right_one = judge({"submit", "./p", write("a.py", right())});
  EXPECT_EQ(right_one.status, 0);
  EXPECT_THAT(right_one.out, HasSubstr("of at least 5 s"));
  EXPECT_EQ(right_one.err, "");
  const Json wrong = submit(wrong_if("n == 2"), "./p", {"--explain"});
  EXPECT_EQ(wrong["verdict"], "WA");
  EXPECT_FALSE(fs::exists(path("home/time-limits")));
}

TEST_F(DerivedLimit, IsRaisedByTheTestThatASolutionIsSlowOnAndNeverFalls) {
  put_timing(0.3, 50);
  put("submissions/accepted/slow.py", busy("(0.2 if n == 2 else 0)"));
  const Outcome outcome = judge({"submit", "./p", write("a.py", busy("(0.6 if n == 2 else 0)")), "--json"});
  EXPECT_EQ(outcome.err, "Deriving the time limit…\n");
  const Json record = outcome.json();
  EXPECT_EQ(record["verdict"], "AC");
  EXPECT_EQ(record["tests"].size(), 3U);
  EXPECT_EQ(record["time_limit_provisional"], true);
  EXPECT_GE(record["time_limit_ms"], 10'000);
  EXPECT_GE(judge_json({"verify", "./p"})["time_limit_ms"], record["time_limit_ms"]);
  EXPECT_EQ(judge_json({"show", "1"})["stale"], false);
}

TEST_F(DerivedLimit, IsCompleteBeforeATimeoutCounts) {
  put_timing(0.2, 2);
  put("submissions/accepted/slow.py", busy("(0.4 if n == 3 else 0)"));
  const Json record = submit(busy("(1e9 if n == 1 else 0)"));
  EXPECT_EQ(record["verdict"], "TLE");
  EXPECT_FALSE(record.contains("time_limit_provisional"));
  EXPECT_GE(record["time_limit_ms"], 800);
  EXPECT_GT(record["time_ms"], record["time_limit_ms"]);
  EXPECT_EQ(judge_json({"verify", "./p"})["time_limit_ms"], record["time_limit_ms"]);
}

}  // namespace
}  // namespace judge::test
