#include <fmt/core.h>

#include "judge/os/archive.hpp"
#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

class Outputs : public JudgeTest {
 protected:
  static std::string jury_answer(int test) {
    return read_file(build_folder() /
                     fmt::format("share/judge/problems/sports/data/secret/sports{}.ans", test));
  }
};

TEST_F(Outputs, FilesAFolderAndAZipScoreAlike) {
  Strings command{"submit", "sports"};
  for (int test = 1; test <= 10; ++test)
    command.push_back(write(fmt::format("work/top/sports{}.out", test), jury_answer(test)));
  zip_folder(path("work"), path("work.zip"));
  for (const Strings& way :
       {command, Strings{"submit", "sports", "work"}, Strings{"submit", "sports", "work.zip"}}) {
    const Json result = judge_json(way);
    EXPECT_EQ(result["verdict"], "AC");
    EXPECT_EQ(result["score"], 100);
    EXPECT_EQ(result["tests"][1]["name"], "secret/sports2");
  }
}

TEST_F(Outputs, AMissingOrIllegalFileScoresNothingAndHistoryKeepsTheBest) {
  write("first/SPORTS1.OUT", "\xEF\xBB\xBF" + replace_all(trim(jury_answer(1)), "\n", " \r\n"));
  write("first/sports2.out", "-5\n");
  write("first/sports3.out", jury_answer(3) + std::string(1 * MiB, ' '));
  const Json result = judge_json({"submit", "sports", "first"});
  EXPECT_EQ(result["verdict"], "PA");
  EXPECT_EQ(result["score"], 10);
  EXPECT_EQ(result["tests"][2]["score"], 0);
  EXPECT_EQ(result["tests"][3]["message"], "sports4.out was not submitted");
  EXPECT_EQ(judge({"submit", "sports", write("sports2.out", jury_answer(2))}).status, 1);
  EXPECT_THAT(judge({"history", "sports"}).out, testing::ContainsRegex("Together +20/100"));
}

TEST_F(Outputs, AmbiguousOrUnnamedFilesAreRefused) {
  EXPECT_THAT(judge({"submit", "sports", write("answer.txt", "1")}).err, HasSubstr("sports1.out"));
  EXPECT_THAT(judge({"submit", "sports", write("a/sports1.out", "1"), write("b/Sports1.out", "2")}).err,
              HasSubstr("same test"));
}

TEST_F(Outputs, TheInputsCanBeWrittenOut) {
  EXPECT_EQ(judge_json({"inputs", "sports", "work"})["written"].size(), 10U);
  write("work/sports1.in", "mine");
  EXPECT_EQ(judge({"inputs", "sports", "work"}).status, 2);
  EXPECT_EQ(read_file(path("work/sports1.in")), "mine");
}

// Month i of this test is satisfied just when x >= i, so the output x satisfies x months.
TEST_F(Outputs, AnAddedTestIsWorthTenPointsByEveryRowOfTheTable) {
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

class Grade : public Outputs {
 protected:
  const std::string right = read_file(source_folder() / "reference/spartakiad/accepted/main.cpp");
};

TEST_F(Grade, EveryFileIsJudgedOrListed) {
  write("class/Ученик 1/Spartakiad.CPP", right);
  write("class/Ученик 1/SPORTS/sports1.out", jury_answer(1));
  write("class/=2/spartakiad.cpp", "no program");
  write("class/=2/sports1.out", jury_answer(1));
  write("class/=2/sports2.out", jury_answer(2));
  write("class/=2/four-suits.cpp", "");
  write("class/3/spartakaid.cpp", right);
  write("class/notes.txt", "");
  fs::create_symlink(path("class/Ученик 1/Spartakiad.CPP"), path("class/3/spartakiad.cpp"));
  const Outcome outcome = judge({"grade", "class", "--csv"});
  EXPECT_EQ(outcome.out,
            "\xEF\xBB\xBFperson,spartakiad,sports,total\r\n3,,,0\r\n'=2,0,20,20\r\nУченик 1,100,10,110\r\n");
  for (const char* listed :
       {"four-suits.cpp: it is empty", "is it for spartakiad?", "notes.txt", "it is a link"}) {
    EXPECT_THAT(outcome.err, HasSubstr(listed));
  }
  EXPECT_EQ(judge_json({"history", "--user", "Ученик 1"}).size(), 2U);
}

TEST_F(Grade, UntidyFoldersLoseNoPoints) {
  write("class/1/homework/spartakiad/main.cpp", right);
  write("class/1/homework/sports5.out", jury_answer(5));
  write("class/1/homework/sports6.out", std::string("\xFF\xFE"
                                                    "1\0",
                                                    4));
  write("class/2/sports1.out", jury_answer(1));
  write("both/sports1.out", jury_answer(1));
  write("both/sports2.out", jury_answer(2));
  zip_folder(path("both"), path("class/2/answers.zip"));
  const Json book = judge_json({"grade", "class"});
  EXPECT_EQ(book["people"][0]["total"], 110);
  EXPECT_EQ(book["people"][1]["total"], 20);
  ASSERT_EQ(book["unplaced"].size(), 1U);
  EXPECT_THAT(book["unplaced"][0].dump(), HasSubstr("UTF-16"));
}

TEST_F(Grade, AnInterruptedRunResumesWithoutDuplicates) {
  write_sum_problem();
  for (int person = 0; person < 12; ++person)
    write(fmt::format("class/p{}.cpp", person), sum_solution("usleep(50000);", "#include <unistd.h>"));
  {
    const auto first = start_judge({"grade", "class", "--problem", "./sum"});
    ASSERT_TRUE(eventually([&] { return !judge_json({"history", "--verdict", "AC"}).empty(); }));
  }
  const Json book = judge_json({"grade", "class", "--problem", "./sum"});
  ASSERT_EQ(book["people"].size(), 12U);
  for (const Json& person : book["people"]) EXPECT_EQ(person["total"], 100);
  EXPECT_EQ(sql("SELECT count(*) FROM submissions"), "12");
  EXPECT_EQ(sql("SELECT count(*) FROM judgings"), "12");
}

}  // namespace
}  // namespace judge::test
