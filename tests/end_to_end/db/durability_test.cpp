#include <fmt/core.h>

#include <csignal>
#include <random>
#include <set>
#include <thread>
#include <utility>

#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Durability : public JudgeTest {
 protected:
  Durability() {
    use_own_cache();
    write_sum_problem("{time_limit: 100}");
    write("right.cpp", sum_solution());
  }

  // Processes whose working folder or program is in this test's cache.
  size_t processes_left() const {
    size_t count = 0;
    std::error_code gone;
    for (const auto& process : fs::directory_iterator("/proc")) {
      count +=
          fs::read_symlink(process.path() / "cwd", gone).native().starts_with(path("cache").native()) ? 1 : 0;
    }
    return count;
  }

  std::unique_ptr<Child> start_endless_run() {
    write("endless.cpp", sum_solution("close(creat(\"started\", 0600)); pause();",
                                      "#include <fcntl.h>\n#include <unistd.h>"));
    auto child = start_judge({"submit", "./sum", "endless.cpp"});
    EXPECT_TRUE(eventually([&] { return !run({"find", "cache", "-name", "started"}).out.empty(); }));
    return child;
  }

  void expect_refused_unchanged(const std::string& cause) {
    const std::string before = read_file(path("home/judge.db"));
    for (const Strings& command : {Strings{"submit", "./sum", "right.cpp"}, Strings{"history"}}) {
      const Outcome outcome = judge(command);
      EXPECT_EQ(outcome.status, 3);
      EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("judge.db"), HasSubstr(cause)));
    }
    EXPECT_EQ(read_file(path("home/judge.db")), before);
  }
};

// JUDGE_TEST_KILLS=1000 runs the long version.
TEST_F(Durability, KillsAtRandomMomentsLoseNothing) {
  const char* setting = std::getenv("JUDGE_TEST_KILLS");
  const int kills = setting == nullptr ? 60 : std::stoi(setting);
  ASSERT_EQ(judge({"submit", "./sum", "right.cpp"}).status, 0);
  std::mt19937 random(4);
  std::array<Duration, 3> spans{20ms, 20ms, 20ms};
  std::set<int> printed;
  for (int round = 0, killed = 0; killed < kills; ++round) {
    const int kind = round % 3;
    fs::remove_all(path("batch"));
    for (int i = 0; i < 3; ++i) {
      write(fmt::format("batch/r{}-{}.in", round, i), fmt::format("{} {}\n", round + 10, i));
      write(fmt::format("batch/r{}-{}.ans", round, i), fmt::format("{}\n", round + 10 + i));
    }
    const Strings commands[] = {{"submit", "./sum", "right.cpp", "--json"},
                                {"add-test", "./sum", "batch", "--no-recheck"},
                                {"rejudge", "1"}};
    const auto child = start_judge(commands[kind]);
    std::this_thread::sleep_for(Duration(random() % spans[kind].count()));
    child->signal(SIGKILL);
    const Outcome outcome = child->wait();
    ASSERT_THAT(outcome.status, testing::AnyOf(0, -SIGKILL)) << outcome;
    killed += outcome.status == 0 ? 0 : 1;
    // The span follows the command's running time, so that kills fall on all of it.
    spans[kind] = spans[kind] * (outcome.status == 0 ? 80 : 105) / 100;
    if (kind == 0 && Json::accept(outcome.out)) printed.insert(outcome.json()["id"].get<int>());

    const Json tests = judge_json({"tests", "./sum"});
    ASSERT_THAT(tests.size(),
                kind == 1 && outcome.status == 0 ? testing::Matcher<size_t>(5) : testing::AnyOf(2U, 5U));
    if (tests.size() == 2) continue;
    ASSERT_EQ(judge({"submit", "./sum", "right.cpp"}).status, 0);
    for (size_t i = 2; i < tests.size(); ++i)
      ASSERT_EQ(judge({"remove-test", "./sum", tests[i]["name"]}).status, 0);
  }
  EXPECT_EQ(sql("PRAGMA integrity_check"), "ok");
  EXPECT_EQ(sql("SELECT count(*) FROM judgings j WHERE verdict != 'AC' OR test_count != (SELECT count(*) "
                "FROM test_results WHERE judging = j.id)"),
            "0");
  for (const int id : printed) EXPECT_EQ(judge_json({"show", std::to_string(id)})["verdict"], "AC");
}

TEST_F(Durability, ManySubmittersOnANewHomeAllSucceed) {
  std::vector<std::unique_ptr<Child>> submitters(32);
  for (auto& submitter : submitters) submitter = start_judge({"submit", "./sum", "right.cpp", "--json"});
  std::set<int> ids;
  for (const auto& submitter : submitters) {
    const Outcome outcome = submitter->wait();
    ASSERT_EQ(outcome.status, 0) << outcome;
    ids.insert(outcome.json()["id"].get<int>());
  }
  EXPECT_EQ(ids.size(), 32U);
}

TEST_F(Durability, ASubmissionIsJudgedByOneProcessAtATime) {
  const auto first = start_endless_run();
  const Outcome second = judge({"rejudge", "1", "--json"});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.out, HasSubstr("is being judged"));
}

TEST_F(Durability, AnInterruptLeavesNoProcessOrTemporaryFile) {
  const auto child = start_endless_run();
  EXPECT_GT(processes_left(), 0U);
  child->signal(SIGINT);
  EXPECT_EQ(child->wait().status, -SIGINT);
  EXPECT_EQ(processes_left(), 0U);
  EXPECT_TRUE(fs::is_empty(path("cache/tmp")));
}

TEST_F(Durability, AKilledJudgeLeavesNothingRunningAndItsWorkShowsAsInterrupted) {
  const auto child = start_endless_run();
  EXPECT_EQ(judge_json({"show", "1"})["status"], "running");
  child->signal(SIGKILL);
  child->wait();
  EXPECT_TRUE(eventually([&] { return processes_left() == 0; }));
  EXPECT_THAT(judge({"history"}).out, HasSubstr("interrupted"));
  write_sum_problem("{time_limit: 0.01}");
  EXPECT_EQ(judge_json({"rejudge", "--stale"})[0]["verdict"], "TLE");
  EXPECT_TRUE(fs::is_empty(path("cache/tmp")));
}

TEST_F(Durability, AJudgeErrorIsMendedWithTheStaleVerdicts) {
  const std::string usual = std::exchange(environment["PATH"], "/nonexistent");
  write("class/p.cpp", sum_solution());
  EXPECT_THAT(judge({"grade", "class", "--problem", "./sum", "--csv"}).out, HasSubstr("p,JE,0"));
  environment["PATH"] = usual;
  EXPECT_EQ(judge_json({"rejudge", "--stale"})[0]["verdict"], "AC");
}

TEST_F(Durability, ADamagedNewerOrForeignDatabaseIsLeftAlone) {
  ASSERT_EQ(judge({"submit", "./sum", "right.cpp"}).status, 0);
  const std::string whole = read_file(path("home/judge.db"));
  sql("PRAGMA user_version = 1000");
  sql("PRAGMA journal_mode = WAL");
  expect_refused_unchanged("newer");
  write("home/judge.db", whole);
  sql("PRAGMA application_id = 5");
  expect_refused_unchanged("another program");
  for (const std::string& damaged : {std::string(5000, 'x'), whole.substr(0, whole.size() / 2),
                                     whole.substr(0, 4096) + std::string(whole.size() - 4096, 'x')}) {
    write("home/judge.db", damaged);
    expect_refused_unchanged("damaged");
  }
}

TEST_F(Durability, AFullDiskIsAClearErrorAndLosesNothing) {
  ASSERT_EQ(judge({"submit", "./sum", "right.cpp"}).status, 0);
  write("long.cpp", sum_solution() + "//" + std::string(500 * KiB, 'x'));
  const Outcome outcome = run({"prlimit", "--fsize=200000", judge_binary(), "submit", "./sum", "long.cpp"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, HasSubstr("disk is full"));
  EXPECT_EQ(outcome.out, "");
  EXPECT_EQ(sql("PRAGMA integrity_check"), "ok");
  EXPECT_EQ(judge_json({"history"}).size(), 1U);
}

TEST_F(Durability, AReadOnlyHomeIsAClearErrorAndCanStillBeRead) {
  ASSERT_EQ(judge({"submit", "./sum", "right.cpp"}).status, 0);
  run({"chmod", "-R", "a-w", "home"});
  const auto without_privileges = [&](Strings command) {
    command.insert(command.begin(), judge_binary());
    if (getuid() == 0) command.insert(command.begin(), {"setpriv", "--bounding-set=-dac_override"});
    return run(command);
  };
  const Outcome outcome = without_privileges({"submit", "./sum", "right.cpp"});
  EXPECT_EQ(outcome.status, 3);
  EXPECT_THAT(outcome.err, HasSubstr("read-only"));
  EXPECT_EQ(without_privileges({"history", "--json"}).json().size(), 1U);
  run({"chmod", "-R", "u+w", "home"});
}

// This folder was made by format 1, and is never made again: every later version must open it whole.
TEST_F(Durability, TheHomeOfFormatOneOpens) {
  fs::copy(source_folder() / "tests/fixtures/home-1", path("home"), fs::copy_options::recursive);
  Strings verdicts;
  for (const Json& row : judge_json({"history"})) verdicts.push_back(row["verdict"]);
  EXPECT_THAT(verdicts, testing::ElementsAre("PA", "CE", "WA", "AC"));
  const Json wrong = judge_json({"show", "2"});
  EXPECT_EQ(wrong["user"], "ученик");
  EXPECT_EQ(wrong["tests"][0]["output"], "0\n");
  EXPECT_EQ(wrong["diagnosis"]["test"], "sample/1");
  EXPECT_EQ(judge({"show", "2", "--source"}).out, "print(0)\n");
  EXPECT_EQ(judge_json({"show", "4"})["score"], 2);
  EXPECT_EQ(judge_json({"tests", "spartakiad"}).back()["name"], "added/ones");
  EXPECT_EQ(judge_json({"rejudge", "1"})[0]["tests"].back()["name"], "added/ones");
  EXPECT_EQ(sql("SELECT count(*) FROM judgings WHERE submission = 1"), "3");
}

}  // namespace
}  // namespace judge::test
