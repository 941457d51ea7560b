#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class Staleness : public PackageTest {
 protected:
  Staleness() { put_test("secret/1", 1); }

  bool is_stale(int id) const { return judge_json({"show", std::to_string(id)})["stale"]; }
  void add_test(const std::string& name, int input) const {
    const Outcome added = judge({"add-test", "./p", write(name + ".in", std::to_string(input)),
                                 write(name + ".ans", std::to_string(2 * input))});
    ASSERT_EQ(added.status, 0) << added;
  }
};

TEST_F(Staleness, FollowsADerivedTimeLimit) {
  const std::string metadata = "problem_format_version: 2025-09\nlimits: {time_resolution: ";
  put("problem.yaml", metadata + "5}\n");
  put("submissions/accepted/a.py", right());
  EXPECT_EQ(submit(right())["time_limit_ms"], 5000);
  put("submissions/accepted/b.py", right());
  EXPECT_EQ(submit(right())["time_limit_ms"], 5000);
  EXPECT_FALSE(is_stale(1));
  put("problem.yaml", metadata + "7}\n");
  EXPECT_TRUE(is_stale(1));
  EXPECT_EQ(judge_json({"rejudge", "--stale"})[1]["time_limit_ms"], 7000);
  EXPECT_FALSE(is_stale(1));
}

TEST_F(Staleness, RemovingATestMendsThoseWhoFailedOnlyOnIt) {
  put_metadata();
  add_test("bad", 5);
  add_test("good", 6);
  submit(wrong_if("n == 5"));
  submit(wrong_if("n >= 5"));
  EXPECT_THAT(judge({"remove-test", "./p", "bad"}).out, HasSubstr("1 verdict changed"));
  EXPECT_EQ(judge_json({"show", "1"})["verdict"], "AC");
  EXPECT_EQ(judge_json({"show", "2"})["tests"].back()["name"], "added/good");
  EXPECT_FALSE(is_stale(1));
}

TEST_F(Staleness, PointsOnATestDoNotPassToAnotherOfItsName) {
  put_metadata("type: [scoring, submit-answer]\n");
  add_test("extra", 5);
  EXPECT_EQ(judge_json({"submit", "./p", write("1.out", "2"), write("extra.out", "10")})["score"], 200);
  judge({"remove-test", "./p", "extra"});
  add_test("extra", 6);
  EXPECT_THAT(judge({"history", "./p"}).out, testing::ContainsRegex("Together +100/200"));
  put_test("secret/1", 3);
  EXPECT_THAT(judge({"history", "./p"}).out, testing::ContainsRegex("Together +0/200"));
}

TEST_F(Staleness, TheBestResultIsTheUsersOwn) {
  put_metadata();
  judge({"import", "./p"});
  submit(right(), "p", {"--user", "other"});
  submit(wrong_if("True"), "p");
  const auto best = [&](const Strings& command) {
    for (const Json& problem : judge_json(command)) {
      if (problem["id"] == "p") return problem["best"]["verdict"];
    }
    return Json();
  };
  EXPECT_EQ(best({"problems"}), "WA");
  EXPECT_EQ(best({"problems", "--user", "other"}), "AC");
  EXPECT_THAT(refusal({"submit", "p", "solution.py", "--user", std::string(256, 'u')}),
              HasSubstr("up to 255 bytes"));
}

TEST_F(Staleness, ATestIsNamedAfterAFileInAnyEncoding) {
  put_metadata();
  add_test("caf\xE9", 5);
  EXPECT_EQ(test_names().back(), "added/caf_");
  EXPECT_THAT(refusal({"add-test", "./p", write("6.in", "6"), "--name", "caf\xE9"}), HasSubstr("use UTF-8"));
}

TEST_F(Staleness, ASubmissionIsJudgedByOneProcessAtATime) {
  put("problem.yaml", "limits: {time_limit: 60}\n");
  const auto first = start_judge({"submit", "./p", write("slow.py", "import time\ntime.sleep(100)")});
  ASSERT_TRUE(eventually([&] { return judge_json({"history"}).size() == 1; }));
  const Outcome second = judge({"rejudge", "1", "--json"});
  EXPECT_EQ(second.status, 2);
  EXPECT_THAT(second.out, HasSubstr("is being judged"));
}

TEST_F(Staleness, DeletingTheCachesEntriesDuringARunChangesNoVerdict) {
  use_own_cache();
  put_metadata();
  for (int test = 2; test <= 30; ++test) put_test("secret/" + std::to_string(test), test);
  put("data/secret/9.in", "9\r\n");
  const auto submitting = start_judge(
      {"submit", "./p", write("a.py", "import time\ntime.sleep(0.03)\n" + right()), "--jobs", "1", "--json"});
  ASSERT_TRUE(eventually([&] {
    std::error_code ignored;
    return std::any_of(fs::directory_iterator(path("cache/entries"), ignored), {},
                       [](const auto& entry) { return fs::exists(entry.path() / "files/program/main.py"); });
  }));
  remove_quietly(path("cache/entries"));
  EXPECT_EQ(submitting->wait().json()["verdict"], "AC");
}

TEST_F(Staleness, StressSaysHowManyInputsWereDistinct) {
  put_metadata();
  const auto stress = [&](const std::string& input) {
    const std::string generator =
        "#include <cstdio>\n#include <cstdlib>\nint main(int, char** argv) { printf(\"%d\\n\", " + input +
        "); }";
    return judge({"stress", "./p", write("a.py", right()), "--reference", "a.py", "--generator",
                  write("gen.cpp", generator), "--seconds", "600", "--json"});
  };
  const Outcome fixed = stress("4");
  EXPECT_EQ(fixed.status, 2);
  EXPECT_THAT(fixed.err, HasSubstr("gen.cpp printed the same input for all"));
  const Json few = stress("atoi(argv[1]) % 3").json();
  EXPECT_EQ(few["distinct_inputs"], 3);
  EXPECT_EQ(few["exhausted"], true);
}

TEST_F(Staleness, GradingTriesEachOfAPersonsSources) {
  put_metadata();
  write("class/one/first.py", wrong_if("True"));
  write("class/one/second.py", right());
  EXPECT_EQ(judge_json({"grade", "class", "--problem", "./p"})["people"][0]["total"], 100);
}

}  // namespace
}  // namespace judge::test
