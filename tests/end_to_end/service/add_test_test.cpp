#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

constexpr const char* valid_input = "1 2 3\n3\n1 1 1\n2 2 2\n9 8 7\n";
constexpr const char* its_answer = "6\n12\n46\n";

class AddTest : public JudgeTest {
 protected:
  Outcome add(Strings arguments, const std::string& input = "") {
    arguments.insert(arguments.begin(), {"add-test", "spartakiad"});
    return judge(arguments, input);
  }

  std::vector<Json> added() {
    std::vector<Json> tests;
    for (const Json& test : judge_json({"tests", "spartakiad"})) {
      if (test["added"] == true) tests.push_back(test);
    }
    return tests;
  }

  void expect_refused(const Strings& arguments, const std::string& cause) {
    const size_t before = added().size();
    const Outcome outcome = add(arguments);
    EXPECT_EQ(outcome.status, 2) << outcome;
    EXPECT_THAT(outcome.err, HasSubstr(cause));
    EXPECT_EQ(added().size(), before);
  }
};

TEST_F(AddTest, TheReferenceComputesTheAnswerAndTheTestIsThenUsed) {
  ASSERT_EQ(add({"-", "--name", "мой тест"}, valid_input).status, 0);
  EXPECT_EQ(read_file(added().at(0)["answer"].get<std::string>()), its_answer);
  const Json result =
      judge_json({"submit", "spartakiad", source_folder() / "reference/spartakiad/accepted/main.cpp"});
  EXPECT_EQ(result["tests"].back()["name"], "added/мой тест");
  EXPECT_EQ(judge({"remove-test", "spartakiad", "мой тест"}).status, 0);
  EXPECT_TRUE(added().empty());
  EXPECT_EQ(judge({"remove-test", "spartakiad", "sample/1"}).status, 2);
}

TEST_F(AddTest, BadTestsAreRefusedWithTheCause) {
  write("good.in", valid_input);
  expect_refused({write("bad.in", "1 2 3\n2\n1 1 1\n2 2 2\n")}, "bad.in is not a valid input");
  expect_refused({"good.in", write("wrong.ans", "6\n12\n47\n")}, "the reference prints \"46\"");
  expect_refused({write("wide.in", std::string("\xFF\xFE"
                                               "1\0 \0",
                                               6))},
                 "UTF-16");
  expect_refused({"good.in", "--name", "../escape"}, "cannot name a test");
  expect_refused({build_folder() / "share/judge/problems/spartakiad/data/sample/1.in"},
                 "duplicate of the test sample/1");
  fs::resize_file(write("huge.in", ""), 300 * MiB);
  expect_refused({"huge.in"}, "limit of 256 MiB");
  EXPECT_EQ(add({"good.in", "wrong.ans", "--force"}).status, 0);
}

TEST_F(AddTest, FilesAsPeopleSaveThemGiveTheCleanTest) {
  const std::string clean = valid_input;
  for (const std::string& variant :
       {"\xEF\xBB\xBF" + replace_all(clean, "\n", "\r\n"), replace_all(clean, "\n", " \t\n"),
        std::string(trim(clean)), "\n" + clean + "\n\n", replace_all(clean, " ", "\t")}) {
    const Outcome outcome = add({write("Мой тест.IN", variant), write("a.txt",
                                                                      "\xEF\xBB\xBF"
                                                                      "6\r\n12 \r\n46")});
    ASSERT_EQ(outcome.status, 0) << outcome;
    EXPECT_EQ(read_file(added().at(0)["input"].get<std::string>()), clean);
    expect_refused({write("again.in", clean)}, "duplicate");
    judge({"remove-test", "spartakiad", "Мой тест"});
  }
}

TEST_F(AddTest, ABatchIsAddedWholeOrNotAtAll) {
  write("batch/top/1.IN", valid_input);
  write("batch/top/1.OUT", its_answer);
  write("batch/top/2.in", "1 1 1\n3\n5 5 5\n6 6 6\n7 7 7\n");
  write("batch/__MACOSX/top/._1.in", "junk");
  write("batch/top/3.in", "nonsense\n");
  expect_refused({"batch"}, "3.in is not a valid input");
  fs::rename(path("batch/top/3.in"), path("batch/top/3.ans"));
  expect_refused({"batch"}, "3.ans looks like a test's answer, but has no input");
  fs::remove(path("batch/top/3.ans"));
  ASSERT_EQ(run({"python3", "-m", "zipfile", "-c", "batch.zip", "batch/top", "batch/__MACOSX"}).status, 0);
  EXPECT_EQ(add({"batch.zip"}).status, 0);
  EXPECT_EQ(added().size(), 2U);
}

TEST_F(AddTest, AnArchiveCannotWriteOutsideItsFolder) {
  const auto make_zip = [&](const std::string& statements) {
    const Outcome made =
        run({"python3", "-c", "import zipfile\nwith zipfile.ZipFile('bad.zip', 'w') as z: " + statements});
    ASSERT_EQ(made.status, 0) << made;
  };
  make_zip("z.writestr('" + path("escaped.in").string() + "', 'x')");
  expect_refused({"bad.zip"}, "leads outside");
  make_zip("z.writestr('a/../../escaped.in', 'x')");
  expect_refused({"bad.zip"}, "leads outside");
  make_zip("i = zipfile.ZipInfo('1.in'); i.external_attr = 0o120777 << 16; z.writestr(i, '" +
           write("own.in", valid_input).string() + "')");
  expect_refused({"bad.zip"}, "leads outside");
  EXPECT_FALSE(fs::exists(path("escaped.in")));
}

TEST_F(AddTest, ATestIsNamedAfterAFileInAnyEncoding) {
  expect_refused({write("good.in", valid_input), "--name", "caf\xE9"}, "use UTF-8");
  ASSERT_EQ(add({write("caf\xE9.in", valid_input)}).status, 0);
  EXPECT_EQ(added().at(0)["name"], "added/caf_");
}

}  // namespace
}  // namespace judge::test
