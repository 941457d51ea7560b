#include "tests/harness/class_test.hpp"

namespace judge::test {
namespace {

class Roster : public ClassTest {
 protected:
  Outcome scores(std::string_view roster) const {
    return judge({"grade", "class", "--roster", write("roster.csv", roster), "--csv"});
  }
  const std::string bom = "\xEF\xBB\xBF";
};

TEST_F(Roster, IsReadAsAnySpreadsheetSavesItAndGivesTheAbsentARow) {
  write("class/ученик jose\xCC\x81/sum.py", adds);
  write("class/stranger/sum.py", adds);
  for (const std::string& roster : Strings{
           "First name,Last name,Email\nJosé,Ученик,a@school.example\n=Absent,\"One, Jr\",b@school.example\n",
           bom + "FIRST NAME;Surname;Email;;\r\n\r\n José ;Ученик;a@school.example;;\r\n=Absent;One, "
                 "Jr;b@school.example\r\n;;;;\r\n",
           "sep=\t\nName\tEmail\nJosé Ученик\ta@school.example\n=Absent One, Jr\tb@school.example"}) {
    const Outcome outcome = scores(roster);
    EXPECT_EQ(outcome.out, bom +
                               "person,sum,total,Email\r\n\"'=Absent One, Jr\",,,b@school.example\r\n"
                               "José Ученик,100,100,a@school.example\r\nstranger,100,100,\r\n")
        << roster << outcome;
    EXPECT_THAT(outcome.err, HasSubstr("in several of its rows: stranger"));
  }
}

TEST_F(Roster, ThatCannotBeReadIsRefusedByItsCause) {
  write("class/one/sum.py", adds);
  for (const auto& [roster, cause] :
       std::map<std::string, std::string>{{"Name\nJos\xE9\n", "CSV UTF-8"},
                                          {"Name\n\"One\n", "row 2 has a stray or unclosed quote"},
                                          {"Name\n", "lists nobody"},
                                          {"", "lists nobody"},
                                          {"Nr,Wer\n1,one\n", "which column holds the names"}}) {
    const Outcome outcome = scores(roster);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("roster.csv"), HasSubstr(cause)));
  }
}

TEST_F(Roster, MoodlesWorksheetComesBackFilledInOnItsOwnScale) {
  write("class/Pupil_7_assignsubmission_file_/sum.py", adds);
  write("class/Pupil_8_assignsubmission_file_/sum.py", adds);
  write("class/Pupil_8_assignsubmission_file_/product.py", multiplies);
  write("class/Pupil_7_assignsubmission_file_/product.py", adds);
  write("class/Unplaced_9_assignsubmission_file_/sum.py", multiplies);
  write("class/Unplaced_9_assignsubmission_file_/main.py", "print(0)");
  const std::string heading = "Identifier,Full name,Grade,Maximum Grade,Last modified (grade)\r\n";
  EXPECT_EQ(
      scores(heading +
             "Participant 8,Pupil,,10.00,-\nParticipant 7,Pupil,,10.00,-\nParticipant 9,Unplaced,,10.00,-\n"
             "Participant 10,Absent,3.00,10.00,-\n")
          .out,
      bom + heading +
          "Participant 8,Pupil,10.00,10.00,-\r\nParticipant 7,Pupil,5.00,10.00,-\r\n"
          "Participant 9,Unplaced,,10.00,-\r\nParticipant 10,Absent,3.00,10.00,-\r\n");
}

TEST_F(Roster, CanvassGradebookComesBackWithOneNewColumn) {
  write("class/onepupil_11_901_sum.py", adds);
  EXPECT_EQ(
      scores(
          "Student,ID,SIS User ID,Section,Essay (5),Final Score\n    Points Possible,,,,10.00,(read only)\n"
          "\"One, Pupil\",11,s1,A,7,70\n\"Two, Pupil\",12,s2,A,8,80\n")
          .out,
      bom +
          "Student,ID,SIS User ID,Section,sum\r\nPoints Possible,,,,100\r\n\"One, "
          "Pupil\",11,s1,A,100\r\n\"Two, Pupil\",12,s2,A,\r\n");
  EXPECT_THAT(scores("Name\nPupil One\n").out, HasSubstr("Pupil One,100,100"));
}

TEST_F(Roster, AStrayProblemDoesNotLowerEveryonesGrade) {
  write("class/One_1_assignsubmission_file_/sum.py", adds);
  write("class/Two_2_assignsubmission_file_/sum.py", adds);
  write("class/Two_2_assignsubmission_file_/old/product.py", multiplies);
  const std::string sheet =
      "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 1,One,,10,- good\n";
  EXPECT_THAT(scores(sheet).err,
              HasSubstr("nothing for product, so it is not clear what the grade is out of"));
  const Outcome chosen = judge({"grade", "class", "--roster", "roster.csv", "--csv", "--problem", "sum"});
  EXPECT_THAT(chosen.out, HasSubstr("One,10.00,10,- good"));
  EXPECT_THAT(chosen.err, HasSubstr("it is named after product, which is not being graded"));
}

TEST_F(Roster, MatchesWithoutAMiddleNameAndByTheColumnsThatHoldNames) {
  write("class/First Last/sum.py", adds);
  for (const char* roster :
       {"ФИО\nLast First Middle\n", "Student,First name,Last name\n1,First,Last\n",
        "Name;Vorname\nLast;First\n", "Names\nFirst Last\n", "Class 9b\nNr,Name\n1,First Last\n"})
    EXPECT_THAT(scores(roster).out, testing::MatchesRegex("[^\n]*\n[^\n]*First[^\n]*,100,100\r\n")) << roster;
}

}  // namespace
}  // namespace judge::test
