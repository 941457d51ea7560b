#include <csignal>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Watch : public JudgeTest {
 protected:
  Watch() { write_sum_problem(); }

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
  start(sum_solution("if (a > 100) ++a;"));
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

}  // namespace
}  // namespace judge::test
