#include "checkers/comparer/compare.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "checkers/builtin.hpp"
#include "judge/os/files.hpp"

namespace judge {
namespace {

Check compare(std::string_view output, std::string_view answer, const Strings& flags = {}) {
  const Descriptor answer_file = memory_file(answer);
  return compare_with_answer(
      {.name = "", .input = "", .answer = path_of(answer_file.get()), .checker_args = flags},
      memory_file(output).get());
}

bool matches(std::string_view output, std::string_view answer, const Strings& flags = {}) {
  return compare(output, answer, flags).verdict == Verdict::AC;
}

Strings trimmed_lines(std::string text) {
  Strings lines;
  text.erase(text.find_last_not_of(" \t\r\n") + 1);
  for (const std::string_view line : split_lines(text))
    lines.emplace_back(line.substr(0, line.find_last_not_of(" \t\r") + 1));
  return lines;
}

// The rules, written the slow and obvious way.
bool should_match(const std::string& output, const std::string& answer, const Comparison& rules) {
  const auto skeleton = [](const std::string& text) {
    std::string shape;
    for (const char c : text) {
      if (is_space(c) || !shape.ends_with('x')) shape += is_space(c) ? c : 'x';
    }
    return shape;
  };
  if (rules.spacing == Comparison::Spacing::exact && skeleton(output) != skeleton(answer)) return false;
  if (rules.spacing == Comparison::Spacing::line_ends &&
      trimmed_lines(skeleton(output)) != trimmed_lines(skeleton(answer)))
    return false;
  return std::ranges::equal(split_words(output), split_words(answer),
                            [&](const std::string& a, const std::string& b) {
                              return (rules.case_sensitive ? a == b : lowercase(a) == lowercase(b)) ||
                                     (rules.has_tolerance() && rules.is_close(a, b));
                            });
}

TEST(Compare, AgreesWithTheObviousRulesOnRandomTexts) {
  const std::vector<Strings> modes{{},
                                   {"case_sensitive"},
                                   {"space_change_sensitive"},
                                   {"lines"},
                                   {"exact"},
                                   {"float_tolerance", "0.15"},
                                   {"lines", "float_absolute_tolerance", "1"},
                                   {"space_change_sensitive", "float_relative_tolerance", "0.1"}};
  constexpr std::string_view alphabet = "0110.-eEaA   \n\n\r\t";
  std::mt19937 random(7);
  int accepted = 0;
  for (int round = 0; round < 40'000; ++round) {
    std::string answer(random() % 14, ' ');
    for (char& c : answer) c = alphabet[random() % alphabet.size()];
    std::string output = answer;
    for (unsigned edits = random() % 3; edits > 0; --edits) {
      output.replace(random() % (output.size() + 1), random() % 2, random() % 2,
                     alphabet[random() % alphabet.size()]);
    }
    // Some differences fall on the edge of the comparer's window.
    const std::string padding =
        round % 100 == 0 ? std::string(124 * KiB - random() % 16 + random() % 2 * 4 * KiB, 'p') + " " : "";
    const Strings& flags = modes[random() % modes.size()];
    const bool expected = should_match(padding + output, padding + answer, Comparison::from_flags(flags));
    ASSERT_EQ(matches(padding + output, padding + answer, flags), expected)
        << testing::PrintToString(output) << " against " << testing::PrintToString(answer) << " with "
        << join(flags, " ");
    accepted += expected ? 1 : 0;
  }
  EXPECT_GT(accepted, 10'000);
  EXPECT_LT(accepted, 30'000);
}

TEST(Compare, OnlyFiniteDecimalNumbersMatchByTolerance) {
  const Strings loose{"float_absolute_tolerance", "1e300", "float_relative_tolerance", "1"};
  for (const char* output : {"nan", "-nan", "inf", "infinity", "1e999", "0x1", "1,0", "1x", "+-1"}) {
    EXPECT_FALSE(matches(output, "1", loose)) << output;
    EXPECT_FALSE(matches("1", output, loose)) << output;
  }
  for (const char* output : {"+1", "1.", ".99999999", "1e0", "10E-1", "001"}) {
    EXPECT_TRUE(matches(output, "1", {"float_tolerance", "1e-6"})) << output;
  }
  EXPECT_TRUE(matches("1e-999", "0", {"float_tolerance", "1e-6"}));
  EXPECT_FALSE(matches("1.0", "1"));
}

TEST(Compare, TokensAndBlanksMayBeLongerThanItsWindow) {
  const std::string token(1 * MiB, '7');
  EXPECT_TRUE(matches(std::string(1 * MiB, ' ') + token, token + "\n"));
  EXPECT_FALSE(matches(token + "7", token));
  EXPECT_FALSE(matches(token + " 7", token + "7"));
}

TEST(Compare, SaysWhereTheFirstDifferenceIs) {
  EXPECT_EQ(compare("1 2\n3  45 6\n", "1 2\n3 46 6\n").message,
            "line 2, token 2: expected \"46\", found \"45\"");
  EXPECT_EQ(compare("12 3", "123").message, "line 1, token 1: expected \"123\", found \"12\"");
  EXPECT_EQ(compare("1 2", "1\n").message, "line 1, token 2: expected the end of the output, found \"2\"");
  EXPECT_EQ(compare("1\n", "1\n2\n").message, "line 2, token 1: expected \"2\", found the end of the output");
  EXPECT_EQ(compare("1", "1 2").message, "line 1, token 2: expected \"2\", found the end of the output");
  EXPECT_EQ(compare("", "5\n").message, "line 1, token 1: expected \"5\", found no output at all");
}

}  // namespace
}  // namespace judge
