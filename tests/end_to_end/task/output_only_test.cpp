#include "judge/os/archive.hpp"
#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class OutputOnly : public PackageTest {
 protected:
  OutputOnly() {
    put_metadata("type: [scoring, submit-answer]\n");
    put_test("secret/a/1", 43210);
  }

  // All that the commands print of a wrong output.
  std::string all_shown() const {
    std::string shown = judge({"submit", "./p", write("1.out", "7\n"), "--all"}).out +
                        judge({"submit", "./p", write("a.py", "print(7)"), "--json"}).out;
    for (const char* id : {"1", "2"}) {
      for (const Strings& command : {Strings{"show", id, "--test", "1"}, Strings{"show", id, "--json"},
                                     Strings{"rejudge", id, "--json"}, Strings{"diff", "1", id, "--json"}})
        shown += judge(command).out;
    }
    return shown;
  }
};

TEST_F(OutputOnly, TheJurysOutputIsShownOnlyOnRequest) {
  EXPECT_THAT(all_shown(), testing::AllOf(HasSubstr("line 1, token 1"), Not(HasSubstr("86420"))));
  EXPECT_THAT(judge({"show", "1", "--test", "1", "--jury"}).out, HasSubstr("86420"));
}

TEST_F(OutputOnly, AndSoIsWhatTheCheckerTellsTheJury) {
  put("output_validator/check.py",
      "import sys\nopen(sys.argv[3] + 'judgemessage.txt', 'w').write('want 86420')\nexit(43)");
  EXPECT_THAT(all_shown(),
              testing::AllOf(HasSubstr("the checker rejected the output"), Not(HasSubstr("86420"))));
  EXPECT_EQ(judge_json({"show", "1", "--jury"})["tests"][0]["judge_message"], "want 86420");
}

TEST_F(OutputOnly, TheTwoMessagesAreKeptApartInAnyProblem) {
  put_metadata();
  put("output_validator/check.py", R"(import sys
for reader in 'judge', 'team':
    with open(sys.argv[3] + reader + 'message.txt', 'w') as file: file.write('for the ' + reader)
exit(43))");
  submit(right());
  const Json test = judge_json({"show", "1"})["tests"][0];
  EXPECT_EQ(test["message"], "for the team");
  EXPECT_EQ(test["judge_message"], "for the judge");
}

TEST_F(OutputOnly, TestsOfOneNameAreToldApartByTheirFolders) {
  put_test("secret/b/1", 2);
  EXPECT_EQ(judge_json({"inputs", "./p", "work"})["written"], Json::array({"work/a/1.in", "work/b/1.in"}));
  write("work/a/1.out", "86420");
  write("work/b/1.out", "4");
  EXPECT_EQ(judge_json({"submit", "./p", "work"})["score"], 100);
  EXPECT_EQ(judge_json({"submit", "./p", "work/b/1.out"})["score"], 50);
  EXPECT_EQ(judge({"show", "1", "--source", "--test", "b/1"}).out, "4");
  EXPECT_THAT(refusal({"submit", "./p", write("1.out", "4")}), HasSubstr("as one of a/1.out, b/1.out"));
}

TEST_F(OutputOnly, OutputsBesideASourceAreScoredInEitherOrder) {
  const std::string source = write("class/one/a.py", "print(0)");
  const std::string output = write("class/one/1.out", "86420");
  for (const Outcome& outcome :
       {judge({"submit", "./p", source, output}), judge({"submit", "./p", output, source})}) {
    EXPECT_EQ(outcome.status, 0) << outcome;
    EXPECT_THAT(outcome.err, HasSubstr("a.py: it is a source"));
  }
  EXPECT_EQ(judge_json({"grade", "class", "--problem", "./p"})["people"][0]["total"], 100);
}

// The bundled output-only problem.
using Sports = JudgeTest;

TEST_F(Sports, FilesAFolderAndAZipScoreAlike) {
  Strings command{"submit", "sports"};
  for (int test = 1; test <= 10; ++test)
    command.push_back(write(fmt::format("work/top/sports{}.out", test), sports_answer(test)));
  zip_folder(path("work"), path("work.zip"));
  for (const Strings& way :
       {command, Strings{"submit", "sports", "work"}, Strings{"submit", "sports", "work.zip"}}) {
    const Json result = judge_json(way);
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_EQ(result["score"], 100);
    EXPECT_EQ(result["tests"][1]["name"], "secret/sports2");
  }
}

TEST_F(Sports, AMissingOrIllegalFileScoresNothingAndHistoryKeepsTheBest) {
  write("first/SPORTS1.OUT", "\xEF\xBB\xBF" + replace_all(trim(sports_answer(1)), "\n", " \r\n"));
  write("first/sports2.out", "-5\n");
  write("first/sports3.out", sports_answer(3) + std::string(1 * MiB, ' '));
  const Json result = judge_json({"submit", "sports", "first"});
  EXPECT_EQ(result["verdict"], "PA");
  EXPECT_EQ(result["score"], 10);
  EXPECT_EQ(result["tests"][2]["score"], 0);
  EXPECT_EQ(result["tests"][3]["message"], "sports4.out was not submitted");
  EXPECT_EQ(judge({"submit", "sports", write("sports2.out", sports_answer(2))}).status, 1);
  EXPECT_THAT(judge({"history", "sports"}).out, testing::ContainsRegex("Together +20/100"));
}

TEST_F(Sports, AmbiguousOrUnnamedFilesAreRefused) {
  EXPECT_THAT(judge({"submit", "sports", write("answer.txt", "1")}).err, HasSubstr("sports1.out"));
  EXPECT_THAT(judge({"submit", "sports", write("a/sports1.out", "1"), write("b/Sports1.out", "2")}).err,
              HasSubstr("same test"));
}

TEST_F(Sports, TheInputsCanBeWrittenOut) {
  EXPECT_EQ(judge_json({"inputs", "sports", "work"})["written"].size(), 10U);
  write("work/sports1.in", "mine");
  EXPECT_EQ(judge({"inputs", "sports", "work"}).status, 2);
  EXPECT_EQ(read_file(path("work/sports1.in")), "mine");
}

// Month i of this test is satisfied just when x >= i, so the output x satisfies x months.
TEST_F(Sports, AnAddedTestIsWorthTenPointsByEveryRowOfTheTable) {
  std::string input = "1 10\n";
  for (int month = 1; month <= 10; ++month) input += fmt::format("1 1 {}\n", month);
  write("steps.in", input + "7\n6\n5\n4\n3\n2\n1\n0\n");
  EXPECT_EQ(judge({"add-test", "sports", "steps.in", write("weak.ans", "9\n")}).status, 2);
  ASSERT_EQ(judge({"add-test", "sports", "steps.in"}).status, 0);
  for (int months = 0; months <= 10; ++months) {
    const Json result = judge_json({"submit", "sports", write("steps.out", std::to_string(months))});
    EXPECT_EQ(result["score"], std::max(months, 2));
    EXPECT_EQ(result["max_score"], 110);
  }
}

}  // namespace
}  // namespace judge::test
