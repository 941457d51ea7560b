#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class PackageFiles : public PackageTest {
 protected:
  PackageFiles() { put_test("secret/1", 1); }

  void expect_refusal_with(const std::string& file, const std::string& text, const std::string& cause) const {
    put(file, text);
    EXPECT_THAT(refusal(), HasSubstr(cause));
    fs::remove(path("p/" + file));
  }
};

TEST_F(PackageFiles, SettingsAreReadHoweverTheirFileIsSpelt) {
  for (const char* name : {"problem.yml", "PROBLEM.YAML", "problem.yaml.txt", "Problem.YML.txt"}) {
    put(name, "limits: {time_limit: 7}\n");
    EXPECT_EQ(submit(right())["time_limit_ms"], 7000) << name;
    ASSERT_EQ(judge({"import", "./p", "--replace"}).status, 0);
    EXPECT_TRUE(fs::exists(path("home/problems/p/problem.yaml")));
    expect_refusal_with("problem.yaml", "", "keep one");
    fs::remove(path("p") / name);
  }
  put_metadata("type: scoring\n");
  put("data/secret/Test_Group.yml", "max_score: 40\n");
  EXPECT_EQ(grade(right()), "AC 40/40");
}

TEST_F(PackageFiles, AMisplacedLimitIsRefused) {
  expect_refusal_with("problem.yaml", "time_limit: 3\n", "time_limit: this belongs under limits");
  expect_refusal_with("problem.yaml", "Limit: {memory: 3}\n", "did you mean limits?");
}

TEST_F(PackageFiles, AZipKeepsItsHiddenTimeLimit) {
  put(".timelimit", "7\n");
  EXPECT_EQ(submit(right(), zipped())["time_limit_ms"], 7000);
  ASSERT_EQ(judge({"export", "./p", "out.zip"}).status, 0);
  EXPECT_EQ(submit(right(), "out.zip")["time_limit_ms"], 7000);
}

TEST_F(PackageFiles, TestDataThatWouldNotBeUsedIsRefused) {
  put_metadata();
  expect_refusal_with("data/secret/2.ans", "4\n",
                      "2.ans looks like test data, but it has no input file 2.in");
  expect_refusal_with("data/sample/2.out", "4\n", "2.out looks like test data");
  expect_refusal_with("data/secret/2.in.txt", "2\n", "2.in.txt looks like test data");
  expect_refusal_with("data/secret/1.IN", "2\n", "keep one");
  put("data/manual/by-hand.in", "1\n");
  put("data/manual/by-hand.ans", "2\n");
  EXPECT_EQ(test_names().size(), 1U);
  expect_refusal_with("data/2.ans", "4\n", "only data/sample and data/secret are judged");
  expect_refusal_with("data/manual/by-hand.in", "5\n", "only data/sample and data/secret are judged");
}

TEST_F(PackageFiles, AToleranceWithoutItsMinusSignIsRefused) {
  put_metadata();
  EXPECT_THAT(refusal({"submit", "./p", write("a.py", right()), "--tolerance", "1e6"}),
              HasSubstr("did you mean 1e-06?"));
  expect_refusal_with("data/secret/test_group.yaml", "output_validator_args: [float_tolerance, 1e6]\n",
                      "minus sign");
}

TEST_F(PackageFiles, WhatWouldExpandWithoutEndIsRefused) {
  std::string aliases = "a: &a " + std::string(100'000, 'x') + "\nb: [";
  for (int i = 0; i < 30'000; ++i) aliases += "*a, ";
  expect_refusal_with("problem.yaml", aliases + "]\n", "expands to too many values");

  put_metadata();
  put("submissions/accepted/a.py", right());
  std::string choices;
  for (int i = 0; i < 40; ++i) choices += "{x,y}";
  expect_refusal_with("submissions/submissions.yaml", "'" + choices + "': {}\n", "too many choices");

  make_folders(path("p/links/0"));
  for (int level = 1; level <= 18; ++level) {
    make_folders(path(fmt::format("p/links/{}", level)));
    for (const char* link : {"a", "b"})
      fs::create_directory_symlink(fmt::format("../{}", level - 1),
                                   path(fmt::format("p/links/{}/{}", level, link)));
  }
  EXPECT_THAT(refusal(), HasSubstr("its links lead through more than the limit"));
}

TEST_F(PackageFiles, AZipOfNothingButRepetitionIsRefusedUnwritten) {
  put_metadata();
  const std::string pack = R"(import zipfile
with zipfile.ZipFile('big.zip', 'w', zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
    with archive.open('1.in', 'w') as entry:
        for _ in range(260): entry.write(bytes(1 << 20)))";
  ASSERT_EQ(run({"python3", "-c", pack}).status, 0);
  EXPECT_THAT(refusal({"add-test", "./p", "big.zip"}), HasSubstr("1.in is larger than the limit of 256 MiB"));
  EXPECT_THAT(refusal({"tests", "big.zip"}), HasSubstr("over 200 times its size"));
}

TEST_F(PackageFiles, EachProgramWorksAmongTheFilesThatTheFormatGivesIt) {
  put_metadata();
  put_test("secret/2", 2);
  put_test("secret/3", 3);
  put("include/default/factor.txt", "2");
  put("input_validators/range/main.py", "exit(42 if int(input()) <= int(open('most.txt').read()) else 43)");
  put("input_validators/range/most.txt", "3");
  put("output_validator/check.py", R"(import os, sys
fits = sorted(os.listdir()) == ['factor.txt', 'solution.py'] and input() == open(sys.argv[2]).read().strip()
exit(42 if fits else 43))");
  // What it does to an included file must not reach the next test.
  const std::string solution = R"(import os
assert sorted(os.listdir()) == ['factor.txt', 'solution.py']
with open('factor.txt', 'r+') as file:
    print(int(input()) * int(file.read()))
    file.seek(0)
    file.write('9'))";
  EXPECT_EQ(submit(solution, "./p", {"--jobs", "1"})["verdict"], "AC");
  EXPECT_EQ(judge_json({"verify", "./p"})["valid_inputs"], 3);
}

TEST_F(PackageFiles, ASubmittedFileCannotPassForTheCheckersReport) {
  put_metadata("type: scoring\n");
  put("output_validator/check.py", "exit(42)");
  EXPECT_EQ(judge_json({"submit", "./p", write("a.py", right()), write("score.txt", "7")})["score"], 100);
}

TEST_F(PackageFiles, AnInteractiveProblemWithoutItsInteractorIsShownButNotJudged) {
  put_metadata("type: interactive\n");
  EXPECT_EQ(judge({"statement", "./p"}).status, 0);
  EXPECT_THAT(refusal({"submit", "./p", write("a.py", right())}), HasSubstr("without an interactor"));
}

}  // namespace
}  // namespace judge::test
