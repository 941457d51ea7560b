#include <fmt/core.h>

#include "tests/harness/class_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

class ClassExport : public ClassTest {
 protected:
  void hand_in(int number, const std::string& file, std::string_view text) const {
    write(fmt::format("class/P{0}_100{0}_assignsubmission_file_/{1}", number, file), text);
  }
  Json grade(const std::string& what = "class") const { return judge_json({"grade", what}); }
};

TEST_F(ClassExport, MoodlesIsGradedWhateverThePupilsCalledTheirFiles) {
  hand_in(1, "main.cpp", sum_solution());
  hand_in(2, "sum (1).py", adds);
  hand_in(2, "Product.py.txt", multiplies);
  hand_in(3, "homework/inner/B.py", multiplies);
  pack("class/P3_1003_assignsubmission_file_/homework/inner");
  pack("class/P3_1003_assignsubmission_file_/homework");
  write("class/P4_1004_assignsubmission_onlinetext_/onlinetext.html",
        "<!DOCTYPE html><html><body><p>a, b = map(int, input().split())<br>if a &lt; 1e99:</p>\n"
        "<p>&nbsp; &nbsp; print(a + b)</p></body></html>");
  write("class/P5_1005_assignsubmission_file_answer.txt", multiplies);
  pack("class");
  const Json book = grade("class.zip");
  EXPECT_THAT(results_in(book), ElementsAre("P1: sum AC", "P2: product AC, sum AC", "P3: product AC",
                                            "P4: sum AC", "P5: product AC"));
  EXPECT_EQ(book["unplaced"], Json::array());
  EXPECT_EQ(grade("class.zip")["people"], book["people"]);
}

TEST_F(ClassExport, AProjectIsBuiltFromItsOwnFilesAlone) {
  hand_in(1, "hw/src/main.cpp",
          "#include <iostream>\n#include \"add.h\"\nint main() { long a, b; std::cin >> a >> b; std::cout << "
          "add(a, b); }");
  hand_in(1, "hw/include/add.h", "long add(long a, long b);");
  hand_in(1, "hw/src/add.cpp", "#include \"../include/add.h\"\nlong add(long a, long b) { return a + b; }");
  hand_in(1, "hw/CMakeLists.txt", "project(hw)");
  hand_in(1, "hw/cmake-build-debug/CMakeFiles/CompilerId.cpp", "int main() {}");
  hand_in(2, "main.py", "from helper import times\nprint(times(*map(int, input().split())))");
  hand_in(2, "helper.py", "def times(a, b): return a * b");
  hand_in(3, "sum.cpp", "#include \"../P1_1001_assignsubmission_file_/hw/src/main.cpp\"");
  const Json book = grade();
  EXPECT_THAT(results_in(book), ElementsAre("P1: sum AC", "P2: product AC", "P3: sum CE"));
  EXPECT_EQ(book["unplaced"], Json::array());
}

TEST_F(ClassExport, WorkThatCannotBePlacedIsNoZero) {
  hand_in(1, "main.py", "print('hello')");
  hand_in(2, "main.cpp", "int main() {");
  hand_in(3, "work.zip", "PK\3\4 cut short");
  hand_in(4, "A.py", adds);
  hand_in(5, "A.py", "print(0)");
  hand_in(6, "sum_final.py", "print(0)");
  const Json book = grade();
  EXPECT_THAT(results_in(book),
              ElementsAre("P1: ", "P2: ", "P3: ", "P4: sum AC", "P5: sum WA", "P6: sum WA"));
  for (const int person : {0, 1, 2}) EXPECT_EQ(book["people"][person]["total"], nullptr);
  for (const char* reason : {"passes no problem's samples", "does not compile (line 1",
                             "work.zip\",\"reason\":\"it cannot be read"})
    EXPECT_THAT(book["unplaced"].dump(), HasSubstr(reason));
  EXPECT_EQ(judge_json({"history"}).size(), 3U);
}

TEST_F(ClassExport, CanvasAndClassroomNameThePersonInTheFile) {
  write("canvas/onepupil_11_901_sum-1.py", adds);
  write("canvas/onepupil_11_902_main.py", multiplies);
  write(
      "canvas/twopupil_LATE_12_text.html",
      "<head><title>print(</title></head><h1>Work: Two</h1><div><pre>" + std::string(adds) + "</pre></div>");
  EXPECT_THAT(results_in(grade("canvas")), ElementsAre("onepupil: product AC, sum AC", "twopupil: sum AC"));

  write("drive/Homework 1/Pupil One - sum.py", adds);
  write("drive/Homework 1/product - Pupil One(1).py", multiplies);
  write("drive/Homework 1/Pupil J. Two - main.py", adds);
  pack("drive");
  EXPECT_THAT(results_in(grade("drive.zip")),
              ElementsAre("Pupil J. Two: sum AC", "Pupil One: product AC, sum AC"));
}

TEST_F(ClassExport, NamesakesStayApart) {
  write("class/Pupil_7_assignsubmission_file/sum.py", adds);
  write("class/Pupil_8_assignsubmission_file/sum.py", multiplies);
  EXPECT_THAT(results_in(grade()), ElementsAre("Pupil (7): sum AC", "Pupil (8): sum WA"));
}

TEST_F(ClassExport, ZipsWithinZipsEnd) {
  hand_in(1, "a/b/c/d/e/sum.py", adds);
  for (const char* folder : {"a/b/c/d/e", "a/b/c/d", "a/b/c", "a/b", "a"})
    pack(std::string("class/P1_1001_assignsubmission_file_/") + folder);
  EXPECT_THAT(grade()["unplaced"].dump(), HasSubstr("it lies within 4 other zips"));
}

TEST_F(ClassExport, APartialSolutionIsPlacedByTheSampleThatItPasses) {
  write("sum/data/sample/2.in", "50 60\n");
  write("sum/data/sample/2.ans", "110\n");
  hand_in(1, "main.py", "a, b = map(int, input().split())\nprint((a + b) % 100)");
  const Json book = judge_json({"grade", "class", "--problem", "./sum", "--problem", "product"});
  EXPECT_THAT(results_in(book), ElementsAre("P1: sum WA"));
  EXPECT_EQ(book["max_total"], 200);
}

TEST_F(ClassExport, NoSolutionIsLostAmongTheFilesAroundIt) {
  hand_in(1, "sum.py", std::string("from itertools import product\n") + adds);
  hand_in(1, "product.py", multiplies);
  hand_in(2, "sum/main.py", "from lib.calc import add\nprint(add(*map(int, input().split())))");
  hand_in(2, "sum/lib/calc.py", "def add(a, b): return a + b");
  hand_in(3, "sum.cpp",
          "#include <iostream>\n#include \"sum.h\"\nint main() { long a, b; std::cin >> a >> b; std::cout << "
          "add(a, b); }");
  hand_in(3, "sum.h", "long add(long a, long b);");
  hand_in(3, "adding.cpp", "#include \"sum.h\"\nlong add(long a, long b) { return a + b; }");
  hand_in(4, "hw/sum.py", adds);
  hand_in(4, "hw/rest.rar", "Rar!");
  const Json book = grade();
  EXPECT_THAT(results_in(book),
              ElementsAre("P1: product AC, sum AC", "P2: sum AC", "P3: sum AC", "P4: sum AC"));
  ASSERT_EQ(book["unplaced"].size(), 1U) << book["unplaced"];
  EXPECT_EQ(book["unplaced"][0]["reason"], "only a zip can be unpacked");
}

TEST_F(ClassExport, NobodyIsInventedOrMerged) {
  for (const char* name : {"sum_final - Pupil One.py", "Homework 1 - sum - Pupil Two.py",
                           "sum - Copy - Pupil Three.py", "main.py", "sum(1).py"})
    write(std::string("drive/") + name, adds);
  const Json book = judge_json({"grade", "drive", "--problem", "sum"});
  EXPECT_THAT(results_in(book), ElementsAre("Pupil One: sum AC", "Pupil Three: sum AC", "Pupil Two: sum AC"));
  EXPECT_EQ(book["unplaced"].size(), 2U);

  write("outer/class/pupil_10_1_a/sum.py", adds);
  write("outer/class/pupil_10_2_b/sum.py", adds);
  EXPECT_THAT(results_in(grade("outer")), ElementsAre("pupil_10_1_a: sum AC", "pupil_10_2_b: sum AC"));

  write("canvas/pupil_1_8_sum-1.py", "import util\n");
  write("canvas/pupil_1_9_util-1.py", adds);
  EXPECT_THAT(results_in(grade("canvas")), ElementsAre("pupil: sum AC"));
}

TEST_F(ClassExport, TriesInAProblemsFolderCountForItUnlessTheSamplesSayOtherwise) {
  hand_in(1, "sum/first.py", "print(0)");
  hand_in(1, "sum/second.py", multiplies);
  EXPECT_THAT(results_in(grade()), ElementsAre("P1: product AC, sum WA"));
}

TEST_F(ClassExport, AFileIsNoModuleForSharingANameWithAFunction) {
  hand_in(1, "first.py", std::string("from math import prod\n") + adds);
  hand_in(1, "prod.py", multiplies);
  hand_in(2, "main.py", "from lib import calc\nprint(calc.add(*map(int, input().split())))");
  hand_in(2, "lib/calc.py", "def add(a, b): return a + b");
  EXPECT_THAT(results_in(grade()), ElementsAre("P1: product AC, sum AC", "P2: sum AC"));
}

}  // namespace
}  // namespace judge::test
