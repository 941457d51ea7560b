#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Generate : public PackageTest {
 protected:
  Generate() {
    put_metadata();
    put("submissions/accepted/main.py", right());
    put("generators/gen.py", "import sys\nprint(sys.argv[1])\n");
    put("input_validators/validate.py", "import sys\nsys.exit(42 if int(input()) > 0 else 43)\n");
    list_secret("{a: gen.py 5, b: gen.py 6}");
  }

  void list_secret(const std::string& tests, const std::string& more = "") const {
    put("generators/generators.yaml", more + "data:\n  secret:\n    data: " + tests + "\n");
  }
  Json generate() const { return judge_json({"generate", "./p"}); }
  std::string secret(const std::string& name) const { return read_file(path("p/data/secret") / name); }
};

TEST_F(Generate, JudgesOnListedTestsBeforeTheyAreWritten) {
  put_test("secret/hand", 1);
  EXPECT_THAT(test_names(), ElementsAre("secret/a", "secret/b", "secret/hand"));
  EXPECT_EQ(grade(wrong_if("n == 6")), "WA 0/100");
  succeed({"export", "./p", "out"});
  EXPECT_EQ(read_file(path("out/data/secret/b.ans")), "12\n");
  EXPECT_FALSE(fs::exists(path("p/data/secret/a.in")));
}

TEST_F(Generate, RedoesOnlyWhatHasChanged) {
  EXPECT_EQ(generate()["made"].size(), 4U);
  EXPECT_EQ(secret("a.ans"), "10\n");
  EXPECT_EQ(generate()["unchanged"], 4);
  list_secret("{a: gen.py 7, c: gen.py 6}");
  const Json again = generate();
  EXPECT_THAT(again["made"],
              ElementsAre("data/secret/a.ans", "data/secret/a.in", "data/secret/c.ans", "data/secret/c.in"));
  EXPECT_THAT(again["removed"], ElementsAre("data/secret/b.ans", "data/secret/b.in"));
  put("submissions/accepted/main.py", wrong_if("n == 7"));
  EXPECT_THAT(generate()["made"], ElementsAre("data/secret/a.ans"));
}

TEST_F(Generate, NeverTouchesAFileThatWasMadeOrChangedByHand) {
  put_test("secret/a", 100);
  EXPECT_THAT(generate()["kept"], ElementsAre("data/secret/a.in"));
  put("data/secret/b.in", "200\n");
  put("generators/gen.py", "print(9)\n");
  EXPECT_THAT(generate()["made"], ElementsAre("data/secret/b.ans"));
  list_secret("{c: gen.py}");
  EXPECT_THAT(generate()["removed"], IsEmpty());
  EXPECT_EQ(secret("a.in") + secret("a.ans") + secret("b.in") + secret("b.ans"), "100\n200\n200\n400\n");
}

TEST_F(Generate, TakesOverFilesThatAnotherToolMadeFromTheSameList) {
  put_test("secret/a", 5);
  EXPECT_EQ(generate()["unchanged"], 2);
  list_secret("{a: gen.py 8}");
  generate();
  EXPECT_EQ(secret("a.ans"), "16\n");
}

TEST_F(Generate, ChangesNothingIfAnInputIsInvalidOrAGeneratorFails) {
  generate();
  list_secret("{a: gen.py 7, b: gen.py -1}");
  const Outcome invalid = judge({"generate", "./p"});
  EXPECT_EQ(invalid.status, 1);
  EXPECT_THAT(invalid.out, HasSubstr("secret/b, from `gen.py -1`, is not valid"));
  list_secret("{a: gen.py 7, b: gen.py}");
  EXPECT_THAT(generate()["faults"].dump(), HasSubstr("IndexError"));
  EXPECT_EQ(secret("a.in"), "5\n");
}

TEST_F(Generate, NumbersSeedsAndIncludesAsBapctoolsDoes) {
  put("generators/manual/one.in", "1\n");
  put("generators/generators.yaml", R"(data:
  sample:
    data: [{'': {in: '3', ans: '06'}}]
  secret:
    data:
    - small:
        data:
        - copied: {copy: manual/one}
        - counted: {generate: 'gen.py {count}', count: 9..=10}
    - large:
        include: [copied]
        data: [{seeded: 'gen.py {seed}'}]
)");
  generate();
  EXPECT_THAT(test_names(), ElementsAre("sample/1", "secret/1-small/2-copied", "secret/1-small/3-counted-09",
                                        "secret/1-small/4-counted-10", "secret/2-large/2-copied",
                                        "secret/2-large/5-seeded"));
  EXPECT_EQ(read_file(path("p/data/sample/1.ans")), "06\n");
  EXPECT_EQ(secret("1-small/4-counted-10.ans"), "20\n");
  EXPECT_EQ(secret("2-large/5-seeded.in"),
            run({"python3", "-c",
                 "import hashlib; print(int(hashlib.sha512(b'gen.py {seed}').hexdigest(), 16) % 2**31)"})
                .out);
}

TEST_F(Generate, TakesTheFilesThatAGeneratorWrites) {
  put("generators/both.py",
      "import sys\nfor end, text in ('.in', 4), ('.ans', 'eight'):\n    print(text, file=open(sys.argv[1] + "
      "end, 'w'), flush=True)\n");
  list_secret("{a: 'both.py {name}'}");
  generate();
  EXPECT_EQ(generate()["unchanged"], 2);
  EXPECT_EQ(secret("a.in") + secret("a.ans"), "4\neight\n");
}

TEST_F(Generate, FollowsAPolygonScript) {
  fs::remove(path("p/generators/generators.yaml"));
  put("generators/script.txt",
      "<#-- small\nones -->\r\ngen 7 > 2\r\n<#list 1..2 as i>\ngen 1${i} > $\n</#list>\n");
  generate();
  EXPECT_EQ(secret("01.in") + secret("02.in") + secret("03.ans"), "11\n7\n24\n");
  put("generators/script.txt", "gen 1\n");
  EXPECT_THAT(refusal({"generate", "./p"}), HasSubstr("script.txt: line 1: expected a line such as"));
}

TEST_F(Generate, NamesTheRuleThatIsWrong) {
  list_secret("{a: missing.py}");
  EXPECT_THAT(refusal({"generate", "./p"}),
              HasSubstr("generators.yaml: data.secret.data.a: there is no program generators/missing.py"));
  list_secret("{'../a': gen.py 1}");
  EXPECT_THAT(refusal({"generate", "./p"}), HasSubstr("this cannot name a file"));
}

TEST_F(Generate, FindsTheBundledProblemsUpToDate) {
  fs::copy(build_folder() / "share/judge/problems/spartakiad", path("copy"), fs::copy_options::recursive);
  EXPECT_EQ(judge_json({"generate", "./copy"})["unchanged"], 18);
}

TEST_F(Generate, KeepsATestThatIsListedWithNoRuleAndFollowsItsInput) {
  generate();
  list_secret("{a: , b: gen.py 6}");
  EXPECT_THAT(generate()["removed"], IsEmpty());
  put("data/secret/a.in", "50\n");
  generate();
  EXPECT_EQ(secret("a.ans"), "100\n");
}

TEST_F(Generate, GivesAHandMadeInputTheSolutionsAnswerAndNotTheGenerators) {
  put("generators/both.py",
      "print(5, file=open('testcase.in', 'w'), flush=True)\nprint(10, file=open('testcase.ans', 'w'), "
      "flush=True)\n");
  list_secret("{a: both.py}");
  put("data/secret/a.in", "7\n");
  EXPECT_THAT(generate()["warnings"].dump(), HasSubstr("`both.py` adds no test"));
  EXPECT_EQ(secret("a.ans"), "14\n");
}

TEST_F(Generate, KeepsTheInputOfAnAnswerThatWasChangedByHand) {
  generate();
  put("data/secret/a.ans", "10 \n");
  list_secret("{b: gen.py 6}");
  EXPECT_THAT(generate()["removed"], IsEmpty());
  EXPECT_THAT(test_names(), ElementsAre("secret/a", "secret/b"));
}

TEST_F(Generate, AScriptsListMayCountDown) {
  fs::remove(path("p/generators/generators.yaml"));
  put("generators/script.txt", "<#list 3..2 as i>\ngen ${i} > $\n</#list>\n");
  generate();
  EXPECT_EQ(secret("01.in") + secret("02.in"), "3\n2\n");
}

}  // namespace
}  // namespace judge::test
