#include <csignal>
#include <future>
#include <list>

#include "tests/end_to_end/web/server.hpp"

namespace judge::test {
namespace {

// A solution that waits holds its slot for longer than any test here lasts.
class Jobs : public Web {
 protected:
  void SetUp() override {
    write_sum_problem("{time_limit: 1000}");
    for (const char* name : {"2", "3", "4"}) {
      write(std::string("sum/data/secret/") + name + ".in", "1 1\n");
      write(std::string("sum/data/secret/") + name + ".ans", "2\n");
    }
    ASSERT_EQ(judge({"import", "./sum"}).status, 0);
    start({"--no-open", "--jobs", "2"});
  }

  void TearDown() override { server.reset(); }

  // Returns once the submission is stored.
  std::shared_future<std::string> send(const std::string& source, const std::string& user) {
    const Form form{upload("a.cpp", source), field("user", user), field("all", "on")};
    const auto reply = std::make_shared<std::promise<std::string>>();
    pages_.emplace_back([reply, form, address = origin, path = home + "api/problems/sum/submissions"] {
      httplib::Client page(address);
      page.set_read_timeout(300s);
      const httplib::Result result = page.Post(path, form);
      reply->set_value(result ? result->body : "");
    });
    EXPECT_TRUE(eventually([&] { return get_json("api/history").size() == pages_.size(); }));
    return reply->get_future();
  }

  std::string status_of(int id) const { return judge_json({"show", std::to_string(id)})["status"]; }
  void await_status(int id, const std::string& status) const {
    ASSERT_TRUE(eventually([&] { return status_of(id) == status; })) << status_of(id);
  }
  int cancel(int id) const { return post("api/submissions/" + std::to_string(id) + "/cancel", {}).status; }

  const std::string endless = sum_solution("pause();", "#include <unistd.h>");

 private:
  std::list<std::jthread> pages_;
};

TEST_F(Jobs, OneUsersEndlessWorkHoldsUpNobodyElse) {
  send(endless, "one");
  send(endless + "\n", "one");
  send(sum_solution(), "one");
  EXPECT_THAT(send(sum_solution(), "other").get(), HasSubstr(R"("verdict":"AC","score":100)"));
  EXPECT_EQ(status_of(1), "running");
  EXPECT_EQ(status_of(3), "queued");
}

TEST_F(Jobs, CanBeCancelledWhileTheyRunOrWait) {
  const auto running = send(endless, "one");
  send(endless, "one");
  const auto waiting = send(endless, "one");
  send(sum_solution(), "one");
  EXPECT_THAT(error_in(post("api/submissions/1/rejudge", {})), HasSubstr("is being judged"));
  EXPECT_EQ(cancel(3), 200);
  EXPECT_THAT(waiting.get(), HasSubstr(R"("status":"cancelled")"));
  EXPECT_EQ(cancel(1), 200);
  EXPECT_THAT(running.get(), HasSubstr(R"("status":"cancelled")"));
  EXPECT_EQ(cancel(1), 409);
  await_status(4, "judged");
  EXPECT_EQ(judge_json({"show", "1"})["verdict"], nullptr);
  EXPECT_EQ(judge_json({"rejudge", "--stale"}), Json::array());
  EXPECT_EQ(sql("SELECT count(*) FROM judgings"), "1");
}

TEST_F(Jobs, SurviveARestartAndAreJudgedOnce) {
  for (const std::string& source : {endless, endless, sum_solution(), sum_solution()}) send(source, "one");
  server->signal(SIGKILL);
  server->wait();
  await_status(1, "queued");
  EXPECT_EQ(judge_json({"rejudge", "4"})[0]["verdict"], "AC");

  write("home/problems/sum/problem.yaml", "limits: {time_limit: 0.1}\n");
  start({"--no-open"});
  for (const int id : {1, 2, 3}) await_status(id, "judged");
  const Json first = judge_json({"show", "1"});
  EXPECT_EQ(first["verdict"], "TLE");
  EXPECT_EQ(first["tests"].size(), 5U);
  EXPECT_EQ(sql("SELECT count(*) FROM judgings"), "4");
  EXPECT_EQ(sql("SELECT count(*) FROM jobs"), "0");
}

TEST_F(Jobs, OneThatACommandTookAndLeftGoesBackToTheServer) {
  send(endless, "one");
  server.reset();
  {
    const auto command = start_judge({"rejudge", "1"});
    await_status(1, "running");
  }
  await_status(1, "queued");
  write("home/problems/sum/problem.yaml", "limits: {time_limit: 0.1}\n");
  start({"--no-open"});
  await_status(1, "judged");
  EXPECT_EQ(judge_json({"show", "1"})["tests"].size(), 5U);
}

TEST_F(Jobs, ThatOfACommandCanBeCancelledOnlyWhileTheCommandLives) {
  const std::string source = write("endless.cpp", endless);
  const auto is_stored = [&](size_t count) { return get_json("api/history").size() == count; };
  const auto cancelled = start_judge({"submit", "sum", source});
  ASSERT_TRUE(eventually([&] { return is_stored(1); }));
  EXPECT_EQ(judge_json({"cancel", "1"})["status"], "cancelled");
  EXPECT_THAT(judge({"cancel", "1"}).err, HasSubstr("is not being judged"));
  cancelled->wait();
  EXPECT_EQ(status_of(1), "cancelled");
  {
    const auto killed = start_judge({"submit", "sum", source});
    ASSERT_TRUE(eventually([&] { return is_stored(2); }));
  }
  await_status(2, "interrupted");
  EXPECT_EQ(cancel(2), 409);
}

TEST_F(Jobs, ARejudgeShowsWhileItRunsAndLeavesTheVerdictIfCancelled) {
  const std::string settings = "home/problems/sum/problem.yaml";
  write(settings, "limits: {time_limit: 0.1}\n");
  EXPECT_THAT(send(endless, "one").get(), HasSubstr(R"("rejudging":false)"));
  write(settings, "limits: {time_limit: 1000}\n");
  const auto command = start_judge({"rejudge", "1"});
  ASSERT_TRUE(eventually([&] { return judge_json({"show", "1"})["rejudging"] == true; }));
  EXPECT_EQ(cancel(1), 200);
  const Json after = judge_json({"show", "1"});
  EXPECT_EQ(after["rejudging"], false);
  EXPECT_EQ(after["verdict"], "TLE");
}

TEST_F(Jobs, GradingWaitsForOneThatIsUnderWay) {
  write("class/one.cpp", endless);
  const Strings grade{"grade", "class", "--problem", "sum"};
  auto first = start_judge(grade);
  ASSERT_TRUE(eventually([&] { return !get_json("api/history").empty(); }));
  write("home/problems/sum/problem.yaml", "limits: {time_limit: 0.1}\n");
  write("class/two.cpp", sum_solution());
  auto book = std::async(std::launch::async, [&] { return judge_json(grade); });
  EXPECT_TRUE(eventually([&] { return get_json("api/history").size() == 2; }));
  first.reset();
  EXPECT_EQ(book.get()["people"].size(), 2U);
  EXPECT_EQ(judge_json({"show", "1"})["verdict"], "TLE");
}

TEST_F(Jobs, OneThatCannotBeJudgedEndsAsAJudgeError) {
  send(endless, "one");
  send(endless, "one");
  server.reset();
  sql("UPDATE jobs SET attempt = 5 WHERE submission = 1");
  judge({"remove", "sum"});
  start({"--no-open"});
  for (const int id : {1, 2}) await_status(id, "judged");
  EXPECT_THAT(judge({"show", "1"}).out, HasSubstr("the server ended 5 times"));
  EXPECT_THAT(judge({"show", "2"}).out, HasSubstr("there is no problem"));
  judge({"import", "./sum"});
  EXPECT_EQ(judge_json({"show", "1"})["stale"], false);
}

TEST_F(Jobs, ARejudgeThatFailsUnwatchedLeavesItsCauseBesideTheVerdict) {
  send(sum_solution(), "one").get();
  server.reset();
  sql("INSERT INTO jobs (submission, state, priority, all_tests, problem_digest, attempt) VALUES (1, "
      "'queued', 0, 0, '', 0)");
  judge({"remove", "sum"});
  start({"--no-open"});
  ASSERT_TRUE(eventually([&] { return judge_json({"show", "1"})["rejudging"] == false; }));
  const Json record = judge_json({"show", "1"});
  EXPECT_EQ(record["verdict"], "AC");
  EXPECT_THAT(record.value("rejudge_failure", ""), HasSubstr("there is no problem"));
  judge({"import", "./sum"});
  judge({"rejudge", "1"});
  EXPECT_FALSE(judge_json({"show", "1"}).contains("rejudge_failure"));
}

TEST_F(Jobs, ThatWaitForADerivedTimeLimitDoNotKeepItFromTheCores) {
  write("open/problem.yaml", "limits: {time_resolution: 0.2, time_multiplier: 1}\n");
  for (const std::string name : {"1", "2", "3", "4"}) {
    write("open/data/secret/" + name + ".in", name);
    write("open/data/secret/" + name + ".ans", name);
  }
  write("open/submissions/accepted/a.py", "import time\ntime.sleep(0.3)\nprint(input())");
  ASSERT_EQ(judge({"import", "./open"}).status, 0);
  std::vector<std::future<Json>> records;
  for (const char* user : {"a", "b", "c"}) {
    records.push_back(std::async(std::launch::async, [this, user] {
      return submit({upload("a.py", "while True: pass"), field("user", user)}, "open").back().at("record");
    }));
  }
  for (std::future<Json>& record : records) EXPECT_EQ(record.get()["verdict"], "TLE");
}

}  // namespace
}  // namespace judge::test
