#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

using testing::AllOf;

class Commands : public JudgeTest {
 protected:
  Commands() { write_sum_problem(); }

  void expect_bad_input(const Strings& command, const std::string& cause) {
    const Outcome outcome = judge(command);
    EXPECT_EQ(outcome.status, 2) << outcome;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_EQ(outcome.out, "");
  }
};

TEST_F(Commands, EachHasHelpWithAnExampleAndIsInTheManPage) {
  const std::string manual = read_file(build_folder() / "share/man/man1/judge.1");
  const Strings commands = split_words(judge({"complete", "judge "}).out);
  EXPECT_GE(commands.size(), 20U);
  for (const std::string& command : commands) {
    EXPECT_THAT(judge({command, "--help"}).out, HasSubstr("Example:\n  judge " + command));
    EXPECT_THAT(manual, HasSubstr("judge " + replace_all(command, "-", "\\-")));
  }
}

TEST_F(Commands, CompletionKnowsProblemsFlagsAndValues) {
  EXPECT_EQ(judge({"complete", "judge submit --jobs 2 sp"}).out, "spartakiad\nsports\n");
  EXPECT_EQ(judge({"complete", "judge submit sports --sa"}).out, "--samples\n");
  EXPECT_EQ(judge({"complete", "judge history --verdict T"}).out, "TLE\n");
  EXPECT_EQ(judge({"complete", "judge submit sports "}).out, "");
}

TEST_F(Commands, SlipsGetAHint) {
  expect_bad_input({"submit", "for-suits", "a.cpp"}, "four-suits");
  expect_bad_input({"histroy"}, "history");
  expect_bad_input({"show", "99"}, "no submission 99");
  expect_bad_input({"history", "--verdict", "OK"}, "AC, PA");
  expect_bad_input({"submit", "sports"}, "FILE");
  expect_bad_input({"rejudge"}, "--stale");
}

TEST_F(Commands, BundledProblemsAreListedStatedAndJudged) {
  const Json problems = judge_json({"problems"});
  ASSERT_EQ(problems.size(), 3U);
  EXPECT_EQ(problems[0]["time_limit_ms"], 6000);
  EXPECT_THAT(judge({"statement", "four-suits"}).out,
              AllOf(HasSubstr("5 · 10⁴"), HasSubstr("15 10 10 14"), Not(HasSubstr("$"))));
  EXPECT_THAT(judge({"statement", "spartakiad", "--lang", "ru"}).out, HasSubstr("Входные данные"));
  const fs::path solution = source_folder() / "reference/spartakiad/accepted/main.cpp";
  EXPECT_EQ(judge({"submit", "spartakiad", solution, "--time-limit", "9"}).status, 0);
  EXPECT_EQ(judge_json({"problems"})[1]["best"], nullptr);
  EXPECT_EQ(judge({"submit", "spartakiad", solution}).status, 0);
  EXPECT_EQ(judge_json({"problems"})[1]["best"]["verdict"], "AC");
  EXPECT_EQ(judge({"doctor"}).status, 0);
}

TEST_F(Commands, AWrongAnswerShowsItsEvidenceWithoutRawControlCharacters) {
  write("a.cpp", sum_solution(R"(std::fputs("note\x1b]0;x\a", stderr); std::puts("\x1b[2J\xc2\x9b");)"));
  for (const Strings& command : {Strings{"submit", "./sum", "a.cpp", "--user", "\x1b[31m"},
                                 Strings{"show", "1", "--test", "sample/1"}}) {
    const Outcome outcome = judge(command);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("sample/1"), HasSubstr("1 2"),
                                   HasSubstr("line 1, token 1: expected \"3\""), HasSubstr("note")));
    EXPECT_EQ(outcome.out.find_first_of("\x1b\a\x9b"), std::string::npos);
    EXPECT_EQ(outcome.err, "");
  }
  EXPECT_EQ(judge({"history"}).out.find('\x1b'), std::string::npos);
}

TEST_F(Commands, SourcesAsPeopleSaveThemAreJudgedAndKeptByteForByte) {
  const std::string windows =
      "\xEF\xBB\xBF// \xCF\xF0\xE8\xE2\xE5\xF2  \r\n" + replace_all(trim(sum_solution()), "\n", " \r\n");
  int id = 0;
  for (const char* name : {"Моё решение (1).CPP", "-o.cpp", "@list.cc", "a;$(b)'.cxx"}) {
    EXPECT_EQ(submit_to_sum(windows, {}, name)["verdict"], "AC") << name;
    EXPECT_EQ(judge({"show", std::to_string(++id), "--source"}).out, windows);
  }
}

TEST_F(Commands, WhatIsNotASourceGetsAPlainExplanation) {
  expect_bad_input({"submit", "./sum", "missing.cpp"}, "missing.cpp: No such file");
  expect_bad_input({"submit", "./sum", "sum"}, "sum is a folder");
  expect_bad_input({"submit", "./sum", write("empty.cpp", " \r\n")}, "empty.cpp is empty");
  expect_bad_input({"submit", "./sum", write("a.cpp", read_file("/bin/true"))}, "a.cpp is a binary file");
  expect_bad_input({"submit", "./sum", write("wide.cpp", std::string("\xFF\xFEi\0n\0t\0", 8))}, "UTF-16");
  expect_bad_input({"submit", "./sum", write("long.cpp", std::string(2 * MiB, ' '))}, "limit of 1 MiB");
  expect_bad_input({"submit", "./sum", write("a.txt", sum_solution())}, "--language");
  EXPECT_EQ(judge_json({"history"}).size(), 0U);
}

TEST_F(Commands, TestFilesSavedOnWindowsBehaveLikeCleanOnes) {
  write("sum/data/sample/1.in",
        "\xEF\xBB\xBF"
        "1 2\r\n");
  write("sum/data/secret/1.in", std::string(9000, ' ') + "4000000000 -7\r\n");
  write("sum/data/sample/1.ans",
        "\xEF\xBB\xBF"
        "3\r\n");
  EXPECT_EQ(submit_to_sum(sum_solution("if (std::getchar() != '\\n') return 3;"),
                          {"--checker", "exact"})["verdict"],
            "AC");
}

TEST_F(Commands, AnInstalledCopyRunsFromAnyFolder) {
  const Outcome installed = run({"cmake", "--install", build_folder(), "--prefix", path("prefix")});
  ASSERT_EQ(installed.status, 0) << installed;
  const Outcome outcome = run({path("prefix/bin/judge"), "submit", "spartakiad",
                               "prefix/share/judge/problems/spartakiad/submissions/accepted/main.cpp"});
  EXPECT_EQ(outcome.status, 0) << outcome;
  EXPECT_THAT(run({path("prefix/bin/judge"), "tests", "sports", "--json"}).out,
              Not(HasSubstr(source_folder())));
}

}  // namespace
}  // namespace judge::test
