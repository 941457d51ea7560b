#include "tests/harness/package_test.hpp"

namespace judge::test {
namespace {

using testing::ElementsAre;

class LibraryChecker : public PackageTest {
 protected:
  LibraryChecker() {
    put("common/random.h", "inline int draw(int seed) { return seed + 2; }\n");
    put_own("info.toml", R"(title = 'Twice'
timelimit = 5.0
checker = "checker.py"
[[tests]]
  name = "example.in"
  number = 1
[[tests]]
  name = "random.cpp"
  number = 2
[[solutions]]
  name = "wa.py"
  expect = "WA"
[params]
  N_MAX = 1_000
)");
    put_own("gen/example_00.in", "1\n");
    put_own("gen/random.cpp",
            "#include <cstdio>\n#include \"random.h\"\n#include \"../params.h\"\n"
            "int main(int, char** argv) { std::printf(\"%lld\\n\", N_MAX * draw(argv[1][0] - '0')); }");
    put_own(
        "sol/correct.cpp",
        "#include <cstdio>\nint main() { int n; std::scanf(\"%d\", &n); std::printf(\"%d\\n\", 2 * n); }");
    put_own("sol/wa.py", wrong_if("n == 3000"));
    put_own("checker.py", "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n");
    put_own("task.md",
            "## @{keyword.statement}\n@{lang.en}\nUp to "
            "@{param.N_MAX}.\n@{lang.ja}\nNihongo\n@{lang.end}\n@{example.example_00}\n");
  }

  void put_own(const std::string& name, const std::string& text) const { put("math/twice/" + name, text); }

  const std::string problem = "p/math/twice";
};

TEST_F(LibraryChecker, GeneratesTestsWithTheSharedHeadersAndParameters) {
  EXPECT_THAT(test_names(problem), ElementsAre("example_00", "random_00", "random_01"));
  const Json verified = judge_json({"verify", problem});
  EXPECT_EQ(verified["faults"], Json::array());
  EXPECT_EQ(verified["solutions"][1]["only_caught_by"], "random_01");
  succeed({"generate", problem});
  EXPECT_EQ(read_file(path(problem) / "out/random_00.out"), "4000\n");
}

TEST_F(LibraryChecker, TakesTheSharedHeadersAlongWhenImported) {
  succeed({"import", problem});
  fs::remove_all(path("p/common"));
  EXPECT_EQ(grade(right(), "twice"), "AC 100/100");
  EXPECT_THAT(refusal({"tests", problem}), HasSubstr("copy the folder common"));
}

TEST_F(LibraryChecker, ShowsTheStatementInOneLanguage) {
  EXPECT_THAT(judge({"statement", problem}).out,
              testing::AllOf(HasSubstr("Up to 1000."), Not(HasSubstr("Nihongo")), Not(HasSubstr("@{"))));
}

TEST_F(LibraryChecker, AGeneratorMayCountOnHeadersThatOlderCompilersBroughtIn) {
  put_own("gen/random.cpp",
          "#include <cstdio>\n\nstatic_assert(__LINE__ == 3);\n"
          "int main() { uint64_t n = 5; assert(n > 0); std::printf(\"%lu\\n\", n); }");
  EXPECT_EQ(grade(right(), problem), "AC 100/100");
}

}  // namespace
}  // namespace judge::test
