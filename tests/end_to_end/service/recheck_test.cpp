#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Recheck : public JudgeTest {
 protected:
  Recheck() { write_sum_problem(); }
};

TEST_F(Recheck, SaysWhichSubmissionsANewTestBreaks) {
  submit_to_sum(sum_solution());
  submit_to_sum(sum_solution("if (a == 5) ++a;"));
  submit_to_sum(sum_solution("if (a > 100) ++a;"));
  const Json before = judge_json({"show", "1"})["tests"];
  const Outcome added = judge({"add-test", "./sum", write("five.in", "5 1\n"), write("five.ans", "6\n")});
  EXPECT_EQ(added.status, 0);
  EXPECT_THAT(added.out, HasSubstr("Rechecked 2 accepted submissions: 1 broke"));
  EXPECT_THAT(added.out, HasSubstr("added/five"));

  const Json kept = judge_json({"show", "1"});
  EXPECT_EQ(kept["stale"], false);
  EXPECT_EQ(kept["tests"].size(), before.size() + 1);
  EXPECT_EQ(sql("SELECT count(DISTINCT name || t.time) FROM test_results t JOIN judgings j ON j.id = judging "
                "WHERE submission = 1"),
            "3");  // a test that was run again would have another time
  EXPECT_EQ(judge_json({"show", "2"})["verdict"], "WA");
  EXPECT_EQ(judge_json({"show", "3"})["stale"], true);
}

TEST_F(Recheck, ReusesNothingOfAStaleJudging) {
  submit_to_sum(sum_solution());
  write("sum/data/secret/1.ans", "0\n");
  const Json added = judge_json({"add-test", "./sum", write("five.in", "5 1\n"), write("five.ans", "6\n")});
  EXPECT_EQ(added["broken"][0]["verdict"], "WA");
}

TEST_F(Recheck, CanBeSkipped) {
  submit_to_sum(sum_solution());
  judge({"add-test", "./sum", write("five.in", "5 1\n"), write("five.ans", "6\n"), "--no-recheck"});
  EXPECT_EQ(judge_json({"show", "1"})["stale"], true);
}

TEST_F(Recheck, RemovingATestMendsThoseWhoFailedOnlyOnIt) {
  ASSERT_EQ(judge({"add-test", "./sum", write("bad.in", "5 1"), write("bad.ans", "6")}).status, 0);
  ASSERT_EQ(judge({"add-test", "./sum", write("good.in", "6 1"), write("good.ans", "7")}).status, 0);
  submit_to_sum(sum_solution("if (a == 5) ++a;"));
  submit_to_sum(sum_solution("if (a == 5 || a == 6) ++a;"));
  EXPECT_THAT(judge({"remove-test", "./sum", "bad"}).out, HasSubstr("1 verdict changed"));
  EXPECT_EQ(judge_json({"show", "1"})["verdict"], "AC");
  EXPECT_EQ(judge_json({"show", "1"})["stale"], false);
  EXPECT_EQ(judge_json({"show", "2"})["tests"].back()["name"], "added/good");
}

}  // namespace
}  // namespace judge::test
