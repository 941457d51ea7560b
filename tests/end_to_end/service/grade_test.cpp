#include <fmt/core.h>

#include "judge/os/archive.hpp"
#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class Grade : public PackageTest {
 protected:
  const std::string spartakiad = read_file(source_folder() / "reference/spartakiad/accepted/main.cpp");
};

TEST_F(Grade, EveryFileIsJudgedOrListed) {
  write("class/Ученик 1/Spartakiad.CPP", spartakiad);
  write("class/Ученик 1/SPORTS/sports1.out", sports_answer(1));
  write("class/=2/spartakiad.cpp", "no program");
  write("class/=2/sports1.out", sports_answer(1));
  write("class/=2/sports2.out", sports_answer(2));
  write("class/=2/four-suits.cpp", "");
  write("class/3/spartakaid.cpp", "int main() {}");
  write("class/notes.txt", "");
  fs::create_symlink(path("class/Ученик 1/Spartakiad.CPP"), path("class/3/spartakiad.cpp"));
  const Outcome outcome = judge({"grade", "class", "--csv"});
  EXPECT_EQ(outcome.out,
            "\xEF\xBB\xBFperson,spartakiad,sports,total\r\n3,,,\r\n'=2,0,20,20\r\nУченик 1,100,10,110\r\n");
  for (const char* listed :
       {"four-suits.cpp: it is empty", "is it for spartakiad?", "notes.txt", "it is a link"}) {
    EXPECT_THAT(outcome.err, HasSubstr(listed));
  }
  EXPECT_EQ(judge_json({"history", "--user", "Ученик 1"}).size(), 2U);
}

TEST_F(Grade, UntidyFoldersLoseNoPoints) {
  write("class/1/homework/spartakiad/main.cpp", spartakiad);
  write("class/1/homework/sports5.out", sports_answer(5));
  write("class/1/homework/sports6.out", std::string("\xFF\xFE"
                                                    "1\0",
                                                    4));
  write("class/2/sports1.out", sports_answer(1));
  write("both/sports1.out", sports_answer(1));
  write("both/sports2.out", sports_answer(2));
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

TEST_F(Grade, TriesEachOfAPersonsSources) {
  put_metadata();
  put_test("secret/1", 1);
  write("class/one/first.py", wrong_if("True"));
  write("class/one/second.py", right());
  EXPECT_EQ(judge_json({"grade", "class", "--problem", "./p"})["people"][0]["total"], 100);
}

}  // namespace
}  // namespace judge::test
