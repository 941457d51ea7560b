#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

using PlainFolder = PackageTest;

TEST_F(PlainFolder, NeedsNoSettingsAndTakesFilesAsPeopleSaveThem) {
  put("10.in", "5\n");
  put("10.out", "10");
  put("2.IN",
      "\xEF\xBB\xBF"
      "7\r\n");
  put("2.ANS",
      "\xEF\xBB\xBF"
      "14\r\n");
  put("тест 3.in", "1\n");
  put("тест 3.ans", "2\n");
  EXPECT_THAT(test_names(), ElementsAre("2", "10", "тест 3"));
  EXPECT_EQ(grade(right()), "AC 100/100");
}

struct Layout {
  std::string title;
  std::string input;  // with # for the test's number, and likewise the other two
  std::string answer;
  std::string name;
};

class PlainLayout : public PackageTest, public testing::WithParamInterface<Layout> {
 protected:
  static std::string numbered(const std::string& pattern, int number) {
    return replace_all(pattern, "#", std::to_string(number));
  }

  PlainLayout() {
    for (const int number : {2, 10}) {
      put(numbered(GetParam().input, number), fmt::format("{}\n", number));
      put(numbered(GetParam().answer, number), fmt::format("{}\n", 2 * number));
    }
  }
};

TEST_P(PlainLayout, IsPairedAndAnyHalfOfAPairIsRefused) {
  EXPECT_THAT(test_names(), ElementsAre(numbered(GetParam().name, 2), numbered(GetParam().name, 10)));
  EXPECT_EQ(grade(right()), "AC 100/100");
  EXPECT_EQ(grade(wrong_if("n == 10")), "WA 0/100");
  for (const std::string& pattern : {GetParam().input, GetParam().answer}) {
    put(numbered(pattern, 3), "3\n");
    EXPECT_THAT(refusal(), HasSubstr(numbered(pattern, 3)));
    fs::remove(path("p/" + numbered(pattern, 3)));
  }
}

INSTANTIATE_TEST_SUITE_P(
    All, PlainLayout,
    testing::Values(
        Layout{"Extensions", "#.in", "#.out", "#"}, Layout{"Oj", "sample-#.in", "sample-#.out", "sample-#"},
        Layout{"CfTool", "in#.txt", "ans#.txt", "#"}, Layout{"Words", "input#.txt", "output#.txt", "#"},
        Layout{"Polygon", "#", "#.a", "#"}, Layout{"TwoFolders", "in/#.txt", "out/#.txt", "#"},
        Layout{"TwoFoldersWithExtensions", "in/t#.in", "out/t#.out", "t#"},
        Layout{"HackerRank", "input/input#.txt", "output/output#.txt", "#"},
        Layout{"FolderEach", "#/input.txt", "#/expected_output.txt", "#"},
        Layout{"Notepad", "#.in.txt", "#.OUT.txt", "#"}, Layout{"Usaco", "I.#", "O.#", "#"},
        Layout{"Ejudge", "#.dat", "#.ans", "#"}, Layout{"Coci", "task.in.#", "task.out.#", "task.#"},
        Layout{"CociLetters", "task.in.#a", "task.out.#a", "task.#a"},
        Layout{"Dat", "input#.dat", "output#.dat", "#"},
        Layout{"CamelCase", "sampleInput#.txt", "sampleOutput#.txt", "sample#"},
        Layout{"RoleWordInTheName", "big-output#.in", "big-output#.out", "big-output#"}),
    [](const auto& info) { return info.param.title; });

class PlainTests : public PackageTest {
 protected:
  PlainTests() {
    put("1.in", "1\n");
    put("1.ans", "2\n");
  }
};

TEST_F(PlainTests, WhatElseAWorkingFolderHoldsIsLeftAlone) {
  for (const char* name : {"input.txt", "output.txt", "1.out", "gen_input.py", "notes.txt", "1.in.bak",
                           "Makefile", "nohup.out", "1.res", "output/1.out"})
    put(name, "7\n");
  fs::copy_file("/bin/true", path("p/a.out"));
  put("config.yaml", "theme: dark\n");
  EXPECT_THAT(test_names(), ElementsAre("1"));
  EXPECT_EQ(grade(right()), "AC 100/100");
}

TEST_F(PlainTests, AmbiguousPackedOrMissingFilesAreNamed) {
  put("answer1.txt", "2\n");
  EXPECT_THAT(refusal(), HasSubstr("answer1.txt could be the answer to 1.in"));
  fs::remove(path("p/answer1.txt"));
  put("2.in.gz", "");
  EXPECT_THAT(refusal(), HasSubstr("2.in.gz is compressed"));
  fs::remove(path("p/2.in.gz"));
  fs::create_symlink("gone", path("p/2.in"));
  EXPECT_THAT(refusal(), HasSubstr("2.in: this link leads nowhere"));
}

TEST_F(PlainTests, AnotherJudgesMarksAreRefusedByName) {
  const std::array<std::string, 3> marks[] = {{"config.yml", "sinol_task_id: abc", "Sinol"},
                                              {"config.yml", "1.in: {timeLimit: 1000, score: 5}", "Luogu"},
                                              {"testdata/data.yml", "subtasks: []", "SYZOJ"},
                                              {"PROBLEM.CFG", "", "ejudge"}};
  for (const auto& [file, text, name] : marks) {
    put(file, text);
    EXPECT_THAT(refusal(), testing::AllOf(HasSubstr(file), HasSubstr(name)));
    fs::remove(path("p/" + file));
  }
  put("problem.rbx.yml", "name: twice\n");
  EXPECT_THAT(refusal({"import", zipped()}), HasSubstr("rbx"));
}

TEST_F(PlainTests, LineEndsAreCleanedWhereverTheyAre) {
  // One CRLF lies across two of the blocks that the file is read in.
  put("1.in",
      std::string(64 * KiB - 1, 'x') + "\r\n" + std::string(5000, 'y') + "\r\n" + std::string(5000, 'z'));
  put("1.ans", "0 75537\n");
  EXPECT_EQ(grade("import sys\ntext = sys.stdin.buffer.read()\nprint(text.count(13), len(text))"),
            "AC 100/100");
}

TEST_F(PlainTests, ABinaryInputIsKeptAsItIs) {
  put("1.in", std::string("\5\0\7\0\r\n", 6));
  put("1.ans", "6\n");
  EXPECT_EQ(grade("import sys\nprint(len(sys.stdin.buffer.read()))"), "AC 100/100");
}

TEST_F(PlainTests, Utf16IsRefusedAndNothingIsRecorded) {
  for (const std::string& text : {std::string("\xFF\xFE"
                                              "2\0\n\0",
                                              6),
                                  std::string("2\0\n\0", 4)}) {
    put("1.ans", text);
    EXPECT_THAT(refusal({"submit", "./p", write("a.py", right())}), HasSubstr("1.ans is saved as UTF-16"));
  }
  EXPECT_EQ(judge_json({"history"}), Json::array());
}

TEST_F(PlainTests, FoldersCalledTestKeepTheirOwnHistories) {
  for (const std::string folder : {"abc300/a/test", "abc301/a/test"}) {
    make_folders(path(folder));
    fs::copy(path("p"), path(folder));
    EXPECT_EQ(submit(right(), folder)["problem"], folder);
    EXPECT_EQ(judge_json({"history", path(folder)}).size(), 1U);
  }
  EXPECT_EQ(judge_json({"import", "abc300/a/test"})["id"], "test");
}

TEST_F(PlainTests, TakesDomjudgesTimeLimit) {
  put(".timelimit", "7\n");
  EXPECT_EQ(submit(right())["time_limit_ms"], 7000);
}

TEST_F(PlainTests, AnObjectFileOrASecondOutputIsNoAnswer) {
  put("a.in", "2\n");
  put("a.out", "4\n");
  put("a.sol", "5\n");
  put("a.o", "\177ELF");
  EXPECT_EQ(grade(right()), "AC 100/100");
}

TEST_F(PlainTests, TestsWithoutANumberCountToo) {
  for (const char* name : {"in.txt", "ans.txt", "in2.txt", "ans2.txt", "in/small.txt", "out/small.txt"})
    put(name, "0\n");
  EXPECT_THAT(test_names(), ElementsAre("1", "2", "in", "small"));
  put("out/large.txt", "0\n");
  EXPECT_THAT(refusal(), HasSubstr("out/large.txt looks like a test's answer"));
  fs::rename(path("p/out/large.txt"), path("p/3.ok"));
  EXPECT_THAT(refusal(), HasSubstr("3.ok looks like a test's answer"));
}

TEST_F(PlainTests, ACheckerThatIsNotUsedIsNamed) {
  put("checker.py", "exit(43)");
  EXPECT_THAT(judge({"submit", "./p", write("a.py", right())}).err,
              HasSubstr("checker.py: outputs are compared by tokens"));
}

}  // namespace
}  // namespace judge::test
