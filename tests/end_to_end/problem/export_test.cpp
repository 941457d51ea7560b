#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

class Export : public PackageTest {
 protected:
  Export() {
    put_metadata();
    put_test("sample/1", 1);
    put_test("secret/1", 2);
    put("statement/problem.en.md", "Double $n_1$ & print <b>it</b>.\n\n## Input\n");
  }

  Strings zip_entries(const std::string& archive) const {
    return split_words(run({"python3", "-c",
                            "import sys, zipfile; print(*zipfile.ZipFile(sys.argv[1]).namelist())", archive})
                           .out);
  }
};

TEST_F(Export, GivesDomjudgeWhatItsImporterReads) {
  put("data/test_group.yaml", "output_validator_args: [float_tolerance, '0.1']\n");
  succeed({"export", "./p", "out.zip", "--format", "domjudge"});
  EXPECT_THAT(zip_entries("out.zip"),
              testing::UnorderedElementsAre("problem.yaml", "domjudge-problem.ini",
                                            "problem_statement/problem.html", "data/sample/1.in",
                                            "data/sample/1.ans", "data/secret/1.in", "data/secret/1.ans"));
  succeed({"export", "./p", "out", "--format", "domjudge"});
  EXPECT_THAT(read_file(path("out/problem.yaml")),
              testing::AllOf(HasSubstr("type: \"pass-fail\"\n"),
                             HasSubstr("validator_flags: \"float_tolerance 0.1\"")));
  EXPECT_EQ(read_file(path("out/domjudge-problem.ini")), "timelimit='1'\n");
  EXPECT_THAT(read_file(path("out/problem_statement/problem.html")),
              testing::AllOf(HasSubstr("$n_1$ &amp;"), Not(HasSubstr("<b>"))));
  EXPECT_EQ(grade("print(2.01 * int(input()))", "out.zip"), "AC 100/100");
}

TEST_F(Export, GivesProblemtoolsALegacyPackageWithALatexStatement) {
  put_metadata("constants: {most: 5}\n");
  put("input_validators/validate.py", "import sys\nsys.exit(42 if int(input()) <= {{most}} else 43)\n");
  put("submissions/accepted/main.py", right());
  succeed({"export", "./p", "out", "--format", "legacy"});
  EXPECT_THAT(read_file(path("out/problem.yaml")),
              testing::AllOf(Not(HasSubstr("2025")), Not(HasSubstr("time_limit"))));
  EXPECT_THAT(read_file(path("out/problem_statement/problem.en.tex")),
              testing::AllOf(HasSubstr("\\problemname{Twice}"), HasSubstr("$n_1$ \\&"),
                             HasSubstr("\\section*{Input}")));
  EXPECT_EQ(faults("./out"), Json::array());
  EXPECT_THAT(refusal({"export", "./p", "other", "--format", "kattis"}),
              HasSubstr("icpc, legacy or domjudge"));
}

TEST_F(Export, UsesNoFlagThatOnlyTheBuiltInComparerKnows) {
  write("plain/1.in", "1\n");
  write("plain/1.out", "1 2\n");
  for (const std::string comparer : {"exact", "lines"}) {
    succeed({"import", "plain", "--checker", comparer, "--id", comparer});
    succeed({"export", comparer, comparer + "-out"});
    const fs::path settings = path(comparer + "-out/data/secret/test_group.yaml");
    EXPECT_THAT(fs::exists(settings) ? read_file(settings) : "", Not(HasSubstr(comparer)));
    EXPECT_EQ(grade("print('1 2 ')", "./" + comparer + "-out"),
              comparer == "lines" ? "AC 100/100" : "WA 0/100");
    EXPECT_EQ(grade("print('1  2')", "./" + comparer + "-out"), "WA 0/100");
  }
}

TEST_F(Export, KeepsACheckersSharesInTheLegacyFormatAndDropsThemForDomjudge) {
  put_metadata("type: scoring\n");
  put("output_validator/check.py",
      "import sys\nif input() != open(sys.argv[2]).read().strip():\n"
      "    print(0.25, file=open(sys.argv[3] + 'score_multiplier.txt', 'w'), flush=True)\nsys.exit(42)\n");
  succeed({"export", "./p", "old", "--format", "legacy"});
  EXPECT_EQ(grade(right(), "./old"), "AC 100/100");
  EXPECT_EQ(grade(wrong_if("n == 2"), "./old"), "PA 25/100");
  EXPECT_THAT(judge({"export", "./p", "out", "--format", "domjudge"}).err, HasSubstr("it has no scores"));
  EXPECT_EQ(grade(wrong_if("n == 2"), "./out"), "WA 0/100");
}

}  // namespace
}  // namespace judge::test
