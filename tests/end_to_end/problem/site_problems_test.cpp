#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class SiteProblems : public PackageTest {
 protected:
  void put_guessing_game(int accepted, int rejected) const {
    put("1.in", "7\n");
    write("interactor.py", fmt::format(R"(import sys
secret = int(open(sys.argv[1]).read())
print(10, flush=True)
for _ in range(2):
    guess = int(input())
    if guess == secret: sys.exit({})
    print("no", flush=True)
sys.exit({}))",
                                       accepted, rejected));
  }

  Json play(const std::string& solution) const {
    return submit(solution, "./p", {"--interactor", "interactor.py", "--time-limit", "0.5"});
  }
};

TEST_F(SiteProblems, NamedFilesAreKeptForARejudgeAndAnImport) {
  put("1.in", "4\n");
  put("1.out", "8\n");
  const Strings flags{"--input-file", "cow.in", "--output-file", "cow.out"};
  const std::string solution =
      "print('debug')\nprint(2 * int(open('cow.in').read()), file=open('cow.out', 'w'))";
  EXPECT_EQ(submit(solution, "./p", flags)["verdict"], "AC");
  EXPECT_EQ(judge_json({"rejudge", "1"})[0]["verdict"], "AC");
  EXPECT_THAT(submit("print(8)", "./p", flags)["tests"][0]["message"].get<std::string>(),
              HasSubstr("cow.out does not exist"));
  ASSERT_EQ(judge({"import", "./p", "--id", "cow", flags[0], flags[1], flags[2], flags[3]}).status, 0);
  EXPECT_EQ(submit(solution, "cow")["verdict"], "AC");
}

TEST_F(SiteProblems, APlainFolderTakesAnInteractorOfEitherProtocol) {
  for (const auto& [accepted, rejected] : {std::pair(42, 43), std::pair(0, 1)}) {
    put_guessing_game(accepted, rejected);
    EXPECT_EQ(play("input()\nprint(7)")["verdict"], "AC");
    EXPECT_EQ(play("input()\nprint(1, flush=True)\ninput()\nprint(2)")["verdict"], "WA");
    ASSERT_EQ(judge({"import", "./p", "--id", "guess", "--replace", "--interactor", "interactor.py"}).status,
              0);
    EXPECT_EQ(submit("input()\nprint(7)", "guess")["verdict"], "AC");
  }
  write("interactor.py", "import random\nrandom.seed(42)\nlimit = 43\nif input() != '7': mistyped");
  EXPECT_EQ(play("print(7)")["verdict"], "AC");
  EXPECT_EQ(play("print(8)")["verdict"], "JE");
  EXPECT_THAT(refusal({"submit", "./p", "solution.py"}), HasSubstr("1.in has no answer"));
}

TEST_F(SiteProblems, AFailedInteractionHasATranscript) {
  put_guessing_game(42, 43);
  const Json turns = Json::parse(R"([{"from": "judge", "text": "10\n"}, {"from": "solution", "text": "1\n"},
      {"from": "judge", "text": "no\n"}, {"from": "solution", "text": "2\n"}, {"from": "judge", "text": "no\n"}])");
  EXPECT_EQ(play("import os\ninput()\nos.write(1, b'1\\n')\ninput()\nos.write(1, b'2\\n')")["tests"][0]
                                                                                           ["transcript"],
            turns);
  EXPECT_EQ(judge_json({"show", "1"})["tests"][0]["transcript"], turns);
  EXPECT_THAT(judge({"show", "1"}).out, HasSubstr("  judge     10\n  solution  1\n"));
  const Json unflushed = play("import os\nprint(7)\nwhile os.read(0, 9): pass")["tests"][0];
  EXPECT_EQ(unflushed["verdict"], "TLE");
  EXPECT_EQ(unflushed["transcript"], Json::array({turns[0]}));
}

TEST_F(SiteProblems, ASampleMayBeOnlyAnInteraction) {
  put_metadata("type: interactive\n");
  put_test("secret/1", 1);
  put("data/sample/1.interaction", "<3\r\n>? 1\r\n>? 2\r\n");
  EXPECT_EQ(judge_json({"statement", "./p"})["samples"][0]["transcript"],
            Json::parse(R"([{"from": "judge", "text": "3\n"}, {"from": "solution", "text": "? 1\n? 2\n"}])"));
  EXPECT_THAT(judge({"statement", "./p"}).out, HasSubstr("  solution  ? 2\n"));
}

TEST_F(SiteProblems, OneTestAloneEarnsNoScore) {
  put_metadata();
  put_test("sample/1", 1);
  put_test("secret/1", 2);
  put_test("secret/large", 3);
  ASSERT_EQ(judge({"import", "./p", "--id", "twice"}).status, 0);
  for (const char* name : {"large", "secret/large", "large.in"}) {
    const Json record = submit(wrong_if("n == 1"), "twice", {"--test", name});
    EXPECT_EQ(record["verdict"], "AC");
    EXPECT_EQ(record["score"], 0);
    EXPECT_EQ(record["tests"].size(), 1U);
  }
  EXPECT_EQ(judge_json({"rejudge", "1"})[0]["tests"][0]["name"], "secret/large");
  EXPECT_THAT(judge({"problems", "--json"}).out, Not(HasSubstr("AC")));
  EXPECT_EQ(submit(wrong_if("n == 1"), "twice", {"--test", "sample/1"})["verdict"], "WA");
  EXPECT_THAT(refusal({"submit", "twice", "solution.py", "--test", "1"}),
              HasSubstr("could be any of sample/1, secret/1"));
  EXPECT_THAT(refusal({"submit", "twice", "solution.py", "--test", "9"}), HasSubstr("has no test 9"));
}

}  // namespace
}  // namespace judge::test
