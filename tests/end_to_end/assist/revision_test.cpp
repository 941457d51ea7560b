// What follows a solution as it changes: watch, diff and the recheck after add-test.
#include <csignal>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

const std::string wrong_on_large = sum_solution("if (a > 100) ++a;");

class Revision : public JudgeTest {
 protected:
  Revision() { write_sum_problem(); }
};

class Watch : public Revision {
 protected:
  void start(std::string_view source) {
    write("a.cpp", source);
    watcher = start_judge({"watch", "./sum", "a.cpp", "--json", "--no-explain", "--time-limit", "600"});
  }

  // The next line with this event.
  Json await(const std::string& event) {
    Json found;
    EXPECT_TRUE(eventually([&] {
      const std::string output = watcher->output_so_far();
      for (size_t end = 0; (end = output.find('\n', read_)) != std::string::npos;) {
        found = Json::parse(output.substr(read_, end - read_));
        read_ = end + 1;
        if (found["event"] == event) return true;
      }
      return false;
    })) << watcher->output_so_far();
    return found;
  }

  std::unique_ptr<Child> watcher;

 private:
  size_t read_ = 0;
};

TEST_F(Watch, RunsTheLastFailedTestFirstAndRecordsOnlyAnImprovement) {
  start(wrong_on_large);
  EXPECT_EQ(await("judged")["verdict"], "WA");
  write("a.cpp", sum_solution("++a;"));
  const Json retried = await("retried");
  EXPECT_EQ(retried["name"], "secret/1");
  EXPECT_EQ(retried["verdict"], "WA");

  write("a.cpp", sum_solution());
  EXPECT_EQ(await("judged")["id"], 1);
  write("a.cpp", sum_solution("// tidied"));
  EXPECT_EQ(await("judged")["verdict"], "AC");
  EXPECT_EQ(judge_json({"history"}).size(), 1);
  watcher->signal(SIGINT);
  EXPECT_EQ(watcher->wait().status, -SIGINT);
}

TEST_F(Watch, FollowsSavesByRenamingAndOutlivesBadOnes) {
  start("int main() {");
  EXPECT_EQ(await("judged")["verdict"], "CE");
  fs::rename(write("draft", ""), path("a.cpp"));
  EXPECT_THAT(await("trouble").value("message", ""), HasSubstr("empty"));
  fs::rename(write("draft", sum_solution()), path("a.cpp"));
  EXPECT_EQ(await("judged")["verdict"], "AC");
}

TEST_F(Watch, CancelsARunThatASaveOutdates) {
  start(sum_solution("sleep(1000);", "#include <unistd.h>"));
  await("saved");
  write("a.cpp", sum_solution());
  EXPECT_EQ(await("judged")["verdict"], "AC");
}

TEST_F(Watch, RefusesAMissingFile) { EXPECT_EQ(judge({"watch", "./sum", "missing.cpp"}).status, 2); }

TEST_F(Revision, RecheckSaysWhichSubmissionsANewTestBreaks) {
  submit_to_sum(sum_solution());
  submit_to_sum(sum_solution("if (a == 5) ++a;"));
  submit_to_sum(wrong_on_large);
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

TEST_F(Revision, RecheckReusesNothingOfAStaleJudging) {
  submit_to_sum(sum_solution());
  write("sum/data/secret/1.ans", "0\n");
  const Json added = judge_json({"add-test", "./sum", write("five.in", "5 1\n"), write("five.ans", "6\n")});
  EXPECT_EQ(added["broken"][0]["verdict"], "WA");
}

TEST_F(Revision, RecheckCanBeSkipped) {
  submit_to_sum(sum_solution());
  judge({"add-test", "./sum", write("five.in", "5 1\n"), write("five.ans", "6\n"), "--no-recheck"});
  EXPECT_EQ(judge_json({"show", "1"})["stale"], true);
}

TEST_F(Revision, DiffShowsTheChangedLinesAndVerdicts) {
  submit_to_sum(wrong_on_large, {}, "first.cpp");
  submit_to_sum(sum_solution("// \x1b[2J mended"), {}, "second.cpp");
  const Outcome diff = judge({"diff", "1", "2"});
  EXPECT_THAT(diff.out, HasSubstr("--- first.cpp\n+++ second.cpp\n@@ -3,6 +3,6 @@\n"));
  EXPECT_THAT(diff.out, HasSubstr("\n-  if (a > 100) ++a;\n+  // "));
  EXPECT_THAT(diff.out, testing::ContainsRegex("secret/1 +WA → AC"));
  EXPECT_THAT(diff.out, Not(HasSubstr("\x1b")));

  const Json json = judge_json({"diff", "1", "2"});
  EXPECT_EQ(json["tests"][1]["before"]["verdict"], "WA");
  EXPECT_EQ(json["tests"][1]["after"]["verdict"], "AC");
  EXPECT_THAT(judge({"diff", "2", "2"}).out, HasSubstr("The sources are the same."));
  EXPECT_EQ(judge({"diff", "1", "3"}).status, 2);
}

}  // namespace
}  // namespace judge::test
