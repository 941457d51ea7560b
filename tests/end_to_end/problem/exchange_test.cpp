#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

class Exchange : public PackageTest {
 protected:
  void add_test(const std::string& problem, int input) const {
    succeed({"add-test", problem, write("new.in", fmt::format("{}\n", input)),
             write("new.ans", fmt::format("{}\n", 2 * input)), "--name", std::to_string(input)});
  }

  // Adds the tests 7 and 8, and expects these grades both before and after a round trip.
  void expect_with_added_tests(const std::string& all_right, const std::string& one_wrong) const {
    add_test("./p", 7);
    add_test("./p", 8);
    succeed({"export", "./p", "out.zip"});
    succeed({"import", "out.zip"});
    for (const char* problem : {"./p", "out"}) {
      EXPECT_EQ(grade(right(), problem), all_right) << problem;
      EXPECT_EQ(grade(wrong_if("n == 8"), problem), one_wrong) << problem;
    }
  }

  std::map<fs::path, std::string> contents(const std::string& folder) const {
    std::map<fs::path, std::string> files;
    for (const fs::path& name : list_files(path(folder))) files[name] = read_file(path(folder) / name);
    return files;
  }
};

TEST_F(Exchange, ANewProblemPassesVerifyAndIsListed) {
  succeed({"new", "product"});
  const Json verified = judge_json({"verify", "product"});
  EXPECT_EQ(verified["ok"], true);
  EXPECT_EQ(verified["warnings"], Json::array());
  EXPECT_THAT(judge({"problems"}).out, HasSubstr("product"));
  EXPECT_THAT(refusal({"new", "product"}), HasSubstr("already exists"));
  EXPECT_THAT(refusal({"new", "../up"}), HasSubstr("cannot be an id"));
}

TEST_F(Exchange, EachKindOfNewProblemPassesVerify) {
  for (const char* type : {"checker", "interactive", "subtask", "output-only"}) {
    succeed({"new", type, "--type", type});
    EXPECT_EQ(faults(type), Json::array()) << type;
  }
  EXPECT_THAT(refusal({"new", "quiz", "--type", "quiz"}), HasSubstr("choose one of batch, checker"));
}

TEST_F(Exchange, AnImportOutlivesItsSourceAndItsHistoryOutlivesIt) {
  put("problem.yaml", "name: Twice\n");
  put(".timelimit", "3\n");
  put_test("secret/1", 1);
  succeed({"import", "p", "--id", "twice"});
  EXPECT_THAT(refusal({"import", "p", "--id", "twice"}), HasSubstr("--replace"));
  put_test("secret/2", 2);
  succeed({"import", "p", "--id", "twice", "--replace"});
  fs::remove_all(path("p"));
  EXPECT_THAT(test_names("twice"), ElementsAre("secret/1", "secret/2"));
  EXPECT_EQ(submit(right(), "twice")["time_limit_ms"], 3000);
  succeed({"remove", "twice"});
  EXPECT_THAT(refusal({"tests", "twice"}), HasSubstr("there is no problem"));
  EXPECT_EQ(judge_json({"history", "twice"}).size(), 1U);
}

TEST_F(Exchange, BundledProblemsCannotBeReplacedOrRemoved) {
  put_test("secret/1", 1);
  EXPECT_THAT(refusal({"import", "p", "--id", "sports", "--replace"}), HasSubstr("bundled"));
  EXPECT_THAT(refusal({"remove", "sports"}), HasSubstr("bundled"));
  EXPECT_THAT(refusal({"remove", "./p"}), HasSubstr("is a path"));
}

TEST_F(Exchange, APlainFolderKeepsItsOrderAndTheFlagsItWasImportedWith) {
  for (const std::string name : {"2", "10"}) {
    put(name + ".in", "1\n");
    put(name + ".out", "2\n");
  }
  succeed({"import", "p", "--time-limit", "1.5", "--tolerance", "0.1"});
  EXPECT_THAT(test_names("p"), ElementsAre("secret/1-2", "secret/2-10"));
  const Json record = submit("print(2.01)", "p");
  EXPECT_EQ(record["verdict"], "AC");
  EXPECT_EQ(record["time_limit_ms"], 1500);
}

TEST_F(Exchange, AnExportImportsAgainUnchanged) {
  put_metadata();
  put_test("sample/1", 1);
  fs::create_directory_symlink("sample", path("p/data/secret"));
  expect_with_added_tests("AC 100/100", "WA 0/100");
  succeed({"export", "./p", "first"});
  succeed({"export", "out", "second"});
  EXPECT_EQ(contents("first"), contents("second"));
  EXPECT_FALSE(fs::is_symlink(path("first/data/secret")));
  EXPECT_THAT(refusal({"export", "./p", "first"}), HasSubstr("already exists"));
}

TEST_F(Exchange, AnAddedTestIsWorthAsMuchAsASecretOne) {
  put_metadata("type: scoring\n");
  put_test("secret/1", 1);
  put_test("secret/2", 2);
  expect_with_added_tests("AC 200/200", "PA 150/200");
}

TEST_F(Exchange, AddedTestsAreOneMoreSubtask) {
  put_metadata("type: scoring\n");
  put_test("secret/a/1", 1);
  put_test("secret/b/1", 2);
  put("data/secret/a/test_group.yaml", "max_score: 30\n");
  put("data/secret/b/test_group.yaml", "max_score: 70\n");
  expect_with_added_tests("AC 130/130", "PA 100/130");
}

TEST_F(Exchange, AddedTestsAreOneMoreSubtaskInALegacyPackage) {
  put("problem.yaml", "type: scoring\nlimits: {time_limit: 1}\n");
  put_test("secret/a/1", 1);
  put("data/testdata.yaml", "on_reject: continue\nrange: 0 40\ngrader_flags: accept_if_any_accepted\n");
  put("data/secret/a/testdata.yaml", "grader_flags: min\naccept_score: 40\n");
  expect_with_added_tests("AC 80/80", "PA 40/80");
}

TEST_F(Exchange, AZipIsUsedInPlaceAndNamedInItsErrors) {
  put_metadata();
  put_test("secret/1", 1);
  succeed({"export", "./p", "twice.kpp"});
  EXPECT_EQ(submit(right(), "twice.kpp")["problem"], "twice");
  put("problem.yaml", "type: quiz\n");
  ASSERT_EQ(run({"python3", "-m", "zipfile", "-c", "broken.zip", "p"}).status, 0);
  EXPECT_THAT(refusal({"import", "broken.zip"}), HasSubstr("broken.zip/p/problem.yaml: type: unknown value"));
  EXPECT_FALSE(fs::exists(path("home/problems/broken")));
}

TEST_F(Exchange, ATestThatSubtasksShareRunsOnceAfterImportToo) {
  write("p/problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 5}\n");
  for (const std::string group : {"p/data/secret/a/", "p/data/secret/b/"})
    write(group + "test_group.yaml", "max_score: 50\n");
  for (const std::string name : {"1.in", "1.ans"}) {
    write("p/data/secret/a/" + name, "1\n");
    fs::create_symlink("../a/" + name, path("p/data/secret/b/" + name));
  }
  ASSERT_EQ(judge({"import", "./p"}).status, 0);
  ASSERT_EQ(judge({"export", "p", "p.zip"}).status, 0);
  write("clock.py", "import time\nprint(time.time_ns())\n");
  for (const std::string problem : {"./p", "p", "./p.zip"}) {
    const Json tests = judge_json({"submit", problem, "clock.py", "--all"})["tests"];
    ASSERT_EQ(tests.size(), 2U);
    EXPECT_EQ(tests[0]["message"] == tests[1]["message"], problem != "./p.zip") << tests;
  }
}

}  // namespace
}  // namespace judge::test
