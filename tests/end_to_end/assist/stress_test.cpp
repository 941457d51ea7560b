#include "tests/harness/judge_test.hpp"

namespace judge::test {
namespace {

constexpr std::string_view generator = R"(#include <cstdio>
#include <cstdlib>
int main(int, char** argv) {
  const int seed = std::atoi(argv[1]);
  std::printf("%d %d \n", seed * 37 % 1000, 500 + seed * 91 % 500);
}
)";

constexpr std::string_view validator = R"(#include <cstdio>
int main() {
  int a = 0, b = 0;
  const bool valid = std::scanf("%d %d", &a, &b) == 2 && a >= 0 && b >= 7 && std::getchar() == '\n';
  return valid ? 42 : 43;
}
)";

class Stress : public JudgeTest {
 protected:
  Stress() {
    write_sum_problem(ample_time);
    write("gen.cpp", generator);
    write("brute.cpp", sum_solution());
    write("wrong.cpp", sum_solution("if (a > 100) ++a;"));
  }

  void add_validator() const { write("sum/input_validators/validate.cpp", validator); }

  // By default the search and the shrinking end when they are done, and not by the clock.
  Outcome stress_with(Strings arguments) const {
    for (const std::string bound : {"--seconds", "--shrink-seconds"}) {
      if (!std::ranges::contains(arguments, bound)) arguments.insert(arguments.end(), {bound, "600"});
    }
    arguments.insert(arguments.begin(), {"stress", "--json"});
    return judge(arguments);
  }

  Outcome stress(const std::string& solution, Strings options = {}) const {
    options.insert(options.begin(),
                   {"./sum", solution, "--generator", "gen.cpp", "--reference", "brute.cpp"});
    return stress_with(options);
  }

  Json stress_bundled(const std::string& problem, const std::string& solution) const {
    return stress_with({problem, source_folder() / "reference" / problem / solution}).json();
  }
};

TEST_F(Stress, ShrinksToTheEdgeOfTheFaultAndOfTheValidator) {
  add_validator();
  const Outcome outcome = stress("wrong.cpp");
  EXPECT_EQ(outcome.status, 1);
  const Json report = outcome.json();
  EXPECT_EQ(report["found"], true);
  EXPECT_EQ(report["runs"], 3);
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_EQ(report["input"], "101 7\n");
  EXPECT_EQ(report["validity"], "validated");
  EXPECT_EQ(report["expected"], "108\n");
  EXPECT_EQ(report["output"], "109\n");
}

TEST_F(Stress, KeepsToTheGeneratorsRangesWithoutAValidator) {
  const Json report = stress("wrong.cpp").json();
  EXPECT_EQ(report["validity"], "inferred");
  EXPECT_EQ(report["shrinking"], "complete");
  EXPECT_THAT(report.value("input", ""), testing::MatchesRegex("101 50[0-9]\n"));
}

TEST_F(Stress, ShrinksAnArrayAsFarAsTheReferenceAllowsAndSaysWhatItKept) {
  write("gen.cpp", R"(#include <cstdio>
#include <cstdlib>
int main(int, char** argv) {
  std::srand(std::atoi(argv[1]));
  std::puts("1000");
  for (int i = 0; i < 1000; ++i) std::printf("%d ", 5 + std::rand() % 95);
})");
  write("brute.cpp", sum_solution("if (a < 3) return 1;"));
  write("wrong.cpp", sum_solution("++a;"));
  const Outcome outcome = judge({"stress", "./sum", "wrong.cpp", "--generator", "gen.cpp", "--reference",
                                 "brute.cpp", "--seconds", "600", "--shrink-seconds", "600"});
  EXPECT_THAT(outcome.out, HasSubstr("  3\n  5 5 5\n"));
  EXPECT_THAT(outcome.out,
              HasSubstr("Validity was inferred from the generator's inputs. Kept: values from 5 to 99."));
}

TEST_F(Stress, TrustsOnlyGeneratedInputsIfTheirShapeIsNotLearned) {
  write("gen.cpp", R"(#include <cstdio>
#include <cstdlib>
int main(int, char** argv) {
  const int n = 3 + std::atoi(argv[1]) % 9;
  std::printf("%d\n", n);
  for (int i = 0; i < n * n * n; ++i) std::printf("%d ", 100 + i);
})");
  write("wrong.cpp", sum_solution("++a;"));
  const Json report = stress("wrong.cpp").json();
  EXPECT_EQ(report["shrinking"], "generated only");
  EXPECT_EQ(report["validity"], "generated");
  EXPECT_EQ(split_words(report.value("input", "")).size(), 28);
}

TEST_F(Stress, FindsNothingInARightSolution) {
  const Outcome outcome = stress("brute.cpp", {"--seconds", "0.2"});
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.json()["found"], false);
}

TEST_F(Stress, SavesTheInputAndRechecks) {
  add_validator();
  ASSERT_EQ(submit_to_sum(sum_solution("if (a > 100 && a < 1000) ++a;"))["verdict"], "AC");
  const Json report = stress("solution.cpp", {"--save", "--shrink-seconds", "0"}).json();
  EXPECT_EQ(report["added"], Json({"added/stress"}));
  EXPECT_EQ(report["broken"][0]["id"], 1);
  EXPECT_THAT(stress("solution.cpp", {"--save", "--shrink-seconds", "0"}).json()["notes"].dump(),
              HasSubstr("duplicate"));
}

TEST_F(Stress, BlamesAFailingReferenceAndNotTheSolution) {
  write("brute.cpp", sum_solution("return 3;"));
  const Outcome outcome = stress("wrong.cpp");
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err,
              HasSubstr("the reference brute.cpp failed on the input from seed 1: exit status 3"));
}

TEST_F(Stress, BlamesAFailingGenerator) {
  write("gen.cpp", "int main() { return 4; }");
  EXPECT_THAT(stress("wrong.cpp").err, HasSubstr("the generator gen.cpp failed on seed 1"));
  write("gen.cpp", "int main() {");
  EXPECT_THAT(stress("wrong.cpp").err, HasSubstr("the generator gen.cpp does not compile"));
  add_validator();
  write("gen.cpp", "#include <cstdio>\nint main() { std::puts(\"200 1\"); }");
  EXPECT_THAT(stress("wrong.cpp").err,
              HasSubstr("the generator gen.cpp printed an invalid input for seed 1"));
}

TEST_F(Stress, SaysHowManyInputsWereDistinct) {
  const auto stress_on = [&](const std::string& first_number) {
    write("gen.cpp",
          "#include <cstdio>\n#include <cstdlib>\nint main(int, char** argv) { printf(\"%d 1\\n\", " +
              first_number + "); }");
    return stress("brute.cpp");
  };
  const Outcome fixed = stress_on("4");
  EXPECT_EQ(fixed.status, 2);
  EXPECT_THAT(fixed.err, HasSubstr("gen.cpp printed the same input for all"));
  const Json few = stress_on("atoi(argv[1]) % 3").json();
  EXPECT_EQ(few["distinct_inputs"], 3);
  EXPECT_EQ(few["exhausted"], true);
}

TEST_F(Stress, SaysWhatAProblemLacks) {
  EXPECT_THAT(judge({"stress", "./sum", "wrong.cpp"}).err, HasSubstr("pass --generator"));
  EXPECT_THAT(judge({"stress", "./sum", "wrong.cpp", "--generator", "gen.cpp"}).err,
              HasSubstr("pass --reference"));
}

TEST_F(Stress, NeedsNoReferenceOnAnInteractiveProblem) {
  write("sum/problem.yaml", read_file(path("sum/problem.yaml")) + "type: interactive\n");
  write("sum/output_validator/interactor.py",
        "import sys\na, b = map(int, open(sys.argv[1]).read().split())\nprint(a, b, flush=True)\n"
        "exit(42 if int(input()) == a + b else 43)\n");
  const Json report =
      stress_with({"./sum", "wrong.cpp", "--generator", "gen.cpp", "--shrink-seconds", "0"}).json();
  EXPECT_EQ(report["input"], "111 773 \n");
}

TEST_F(Stress, NeedsNoFlagsOnABundledProblem) {
  const Json report = stress_bundled("four-suits", "wrong_answer/caps_own_hand.cpp");
  EXPECT_EQ(report["verdict"], "WA");
  EXPECT_THAT(report.value("input", ""), testing::MatchesRegex("2\n([0-9] [0-9] [0-9] [0-9]\n){3}"));
}

TEST_F(Stress, TakesALowerScoreThanTheReferencesForAFailure) {
  const Json report = stress_bundled("sports", "partially_accepted/zeros.cpp");
  EXPECT_LT(report["score"], report["reference_score"]);
  EXPECT_THAT(report.value("input", ""), testing::StartsWith("1 1\n"));
}

TEST_F(Stress, AValidatorThatHangsOnACutInputIsNotWaitedFor) {
  write_sum_problem("{time_limit: 60, validation_time: 3600}");
  write("sum/input_validators/v.py",
        "import time\nif input().split() != ['111', '773']: time.sleep(3600)\nexit(42)");
  const Json report = stress("wrong.cpp", {"--seed", "3", "--jobs", "1", "--shrink-seconds", "0.5"}).json();
  EXPECT_THAT(report.dump(), HasSubstr("111 773"));
}

}  // namespace
}  // namespace judge::test
