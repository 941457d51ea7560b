#include <gmock/gmock.h>

#include "judge/assist/stress/shape/cases.hpp"
#include "judge/assist/stress/shrink.hpp"
#include "tests/unit/assist/made_up_problem.hpp"

namespace judge::made_up {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Strings samples_of(void (*generate)(Writer&), unsigned first_seed = 1) {
  Strings samples;
  for (unsigned seed = first_seed; seed < first_seed + 30; ++seed) {
    Writer out(seed);
    generate(out);
    samples.push_back(out.text);
  }
  return samples;
}

std::vector<Problem> all_problems() {
  std::vector<Problem> all;
  for (const auto problems : {sequence_problems, text_problems, graph_problems, query_problems})
    std::ranges::copy(problems(), std::back_inserter(all));
  return all;
}

class ShrinkWithinShape : public testing::TestWithParam<size_t> {};

TEST_P(ShrinkWithinShape, OffersOnlyValidInputsAndSoonEndsAtASmallOne) {
  const Problem problem = all_problems()[GetParam()];
  for (const unsigned first_seed : {1, 101}) {
    size_t runs = 0;
    const StillFails still_fails = [&](const std::string& input) {
      ++runs;
      try {
        Checker in(input);
        const bool fails = problem.fails(in);
        require(in.has_ended());
        return fails;
      } catch (const std::exception&) {
        ADD_FAILURE() << "invalid:\n" << shorten(input, 200);
        return false;
      }
    };
    const Strings samples = samples_of(problem.generate, first_seed);
    const std::optional<Shape> shape = Shape::learn(samples);
    ASSERT_TRUE(shape);
    const auto failing = std::ranges::find_if(samples, still_fails);
    ASSERT_NE(failing, samples.end());
    const std::string small = shrink_within(*shape, *failing, still_fails, {});
    EXPECT_LE(split_words(small).size(), problem.most_tokens) << small;
    EXPECT_LE(small.size(), 80) << small;
    EXPECT_LE(runs, 400);
  }
}

INSTANTIATE_TEST_SUITE_P(Problems, ShrinkWithinShape, testing::Range(size_t{0}, all_problems().size()),
                         [](const auto& info) { return all_problems()[info.param].name; });

TEST(Shape, KeepsToTheRangeSeenButLetsACountFall) {
  const auto shape = Shape::learn(samples_of([](Writer& out) {
    out.line({50, 1009});
    out.line(out.picks(50, 5, 9));
  }));
  ASSERT_TRUE(shape);
  EXPECT_EQ(shape->summary(), "values from 5 to 9");
  EXPECT_TRUE(shape->fits("1 1009\n5\n"));
  for (const char* input :
       {"1 1009\n4\n", "1 1008\n5\n", "2 1009\n5\n", "0 1009\n\n", "1 1009\n5\n5\n", "x", ""})
    EXPECT_FALSE(shape->fits(input)) << input;
}

TEST(Shape, IsNotLearnedWhereACountIsNotUnderstood) {
  EXPECT_FALSE(Shape::learn(samples_of([](Writer& out) {
    const Int n = out.pick(3, 12);
    out.line({n});
    out.line(out.picks(n * n, 1, 99));
  })));
  EXPECT_FALSE(Shape::learn(samples_of([](Writer& out) {
    const Int n = out.pick(3, 12);
    out.line({n});
    for (Int row = 1; row <= n; ++row) out.line(out.picks(row, 1, 99));
  })));
}

TEST(Shape, SurvivesAnySamplesAndFitsThemAll) {
  const Strings tokens{"0",  "1",  "2", "2", "3", "-4", "ab", "007", "0.5", "9223372036854775807",
                       "\n", "\n", "\n"};
  for (unsigned seed = 1; seed <= 300; ++seed) {
    Writer out(seed);
    Strings samples(out.pick(1, 3));
    for (std::string& sample : samples) {
      for (const Int token : out.picks(out.pick(0, 14), 0, std::ssize(tokens) - 1))
        sample += tokens[token] + " ";
    }
    const std::optional<Shape> shape = Shape::learn(samples);
    if (!shape) continue;
    for (const std::string& sample : samples) EXPECT_TRUE(shape->fits(sample)) << sample;
    EXPECT_TRUE(shape->fits(shrink_within(*shape, samples[0], [](const std::string&) { return true; }, {})));
  }
}

TEST(SplitCases, WritesEachCaseAsAWholeInput) {
  EXPECT_THAT(split_cases("2\n3\n7 8 9\n1\n5\n", {"1\n2\n4 4\n"}), ElementsAre("1\n3\n7 8 9\n", "1\n1\n5\n"));
  EXPECT_THAT(split_cases("2\n2 3\n..#\n#..\n1 2\n##", {}),
              ElementsAre("1\n2 3\n..#\n#..\n", "1\n1 2\n##\n"));
  EXPECT_THAT(split_cases("3\n7 8 9\n2\n5 6\n0\n", {"4\n9 8 7 6\n0\n", "1\n7\n2\n8 9\n3\n7 7 7\n0\n"}),
              ElementsAre("3\n7 8 9\n0\n", "2\n5 6\n0\n"));
}

TEST(SplitCases, SplitsALargeInput) {
  Writer out(1);
  out.line({2000});
  for (int left = 2000; left > 0; --left) {
    const Int n = out.pick(1, 300);
    out.line({n, out.pick(1, n)});
    out.line(out.picks(n, 1, billion));
  }
  EXPECT_EQ(split_cases(out.text, {"2\n1 1\n5\n2 1\n6 7\n"}).size(), 2000);
}

TEST(SplitCases, TellsCasesFromOtherInputsByThreeSamples) {
  const Strings with_cases{"TenCases", "CasesUntilZero", "TreesFromZeroWithValues"};
  for (const Problem& problem : all_problems()) {
    const Strings samples = samples_of(problem.generate);
    const Strings cases = split_cases(samples[0], {samples[1], samples[2]});
    EXPECT_EQ(std::ssize(cases) > 0, std::ranges::contains(with_cases, problem.name)) << problem.name;
    for (const std::string& one : cases) {
      Checker in(one);
      problem.fails(in);
      EXPECT_TRUE(in.has_ended()) << problem.name;
    }
  }
  EXPECT_THAT(split_cases("2\n1 2\n3 4\n", {"3\n1 2\n3 4\n5 6\n"}), IsEmpty());
}

}  // namespace
}  // namespace judge::made_up
