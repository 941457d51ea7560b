#include <gtest/gtest.h>

#define BOOST_CSTDFLOAT_NO_LIBQUADMATH_SUPPORT  // Boost would define limits that GCC has defined
#include <boost/multiprecision/cpp_int.hpp>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "checkers/sports/verdict.hpp"
#include "problems/common/random.hpp"

namespace sports {
namespace {

using BigInt =
    boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;

constexpr std::string_view kSample = "2 4\n2 0 4 2\n0 2 3 1\n5 7 24 16\n2 0 4 5\n2\n2\n1\n1\n0\n0\n0\n0\n";
constexpr std::string_view kSampleAnswer = "7\n11\n";

Verdict check_sample(std::string_view output) { return check(kSample, kSampleAnswer, output); }

void expect_verdict(const Verdict& verdict, Outcome outcome, int points, const std::string& message) {
  EXPECT_EQ(verdict.outcome, outcome) << verdict.message;
  EXPECT_EQ(verdict.points, points) << verdict.message;
  EXPECT_EQ(verdict.message, message);
}

void expect_illegal(std::string_view output, const std::string& reason) {
  expect_verdict(check_sample(output), Outcome::kIllegal, 0, "illegal output: " + reason);
}

bool holds(std::uint32_t count, std::string_view points, std::uint32_t price, std::uint32_t remainder) {
  return is_satisfied({{count}, price, remainder}, {Natural(points)});
}

// One sport, and months such that x points satisfy exactly x of them, for x from 1 to `months`.
std::string staircase(int months, const std::string& parameters) {
  std::string text = "1 " + std::to_string(months) + "\n";
  for (int month = 1; month <= months; ++month) text += "1 1 " + std::to_string(month) + "\n";
  return text + parameters;
}

std::string random_digits(Random& random, std::size_t length) {
  // Runs of nines and zeros provoke overflows and empty limbs.
  const auto alphabet = random.pick<std::string_view>({"0123456789", "9", "0000000001"});
  std::string digits(length, '0');
  for (char& digit : digits) digit = random.pick(alphabet);
  return digits;
}

// Boost would read a leading zero as octal.
BigInt to_big(const std::string& digits) {
  const std::size_t start = digits.find_first_not_of('0');
  return start == std::string::npos ? BigInt(0) : BigInt(digits.substr(start));
}

std::uint32_t random_value(Random& random) {
  const std::int64_t distance = random.any_magnitude(0, kLargestInputValue);
  return random.chance(1, 4) ? kLargestInputValue - distance : distance;
}

TEST(SportsArithmetic, ResiduesMatchBoost) {
  Random random(1);
  for (int test_run = 0; test_run < 600; ++test_run) {
    const std::string digits = random_digits(random, random.any_magnitude(1, 7000));
    const std::uint32_t modulus = random_value(random);
    if (modulus == 0) continue;
    ASSERT_EQ(Reducer(modulus)(Natural(digits)), to_big(digits) % modulus) << digits << " mod " << modulus;
  }
}

TEST(SportsArithmetic, MonthsMatchBoost) {
  constexpr int kTrials = 20'000;
  Random random(2);
  int satisfied = 0;
  for (int test_run = 0; test_run < kTrials; ++test_run) {
    Month month;
    std::vector<Natural> points;
    BigInt total = 0;
    for (std::int64_t left = random.between(1, 5); left > 0; --left) {
      const std::string digits = random_digits(random, random.any_magnitude(1, 60));
      month.counts.push_back(random_value(random));
      points.emplace_back(digits);
      total += to_big(digits) * month.counts.back();
    }
    // A random remainder would hardly ever be right, so aim at the true one and just beside it.
    month.price = random_value(random);
    const BigInt exact = month.price == 0 ? total : total % month.price + month.price * random.between(0, 2);
    const BigInt aim = exact + random.pick({0, 0, 0, 1, -1});
    month.remainder =
        aim >= 0 && aim <= kLargestInputValue ? aim.convert_to<std::uint32_t>() : random_value(random);

    const BigInt spent = total - month.remainder;
    const bool expected = month.price == 0 ? spent == 0 : spent >= 0 && spent % month.price == 0;
    ASSERT_EQ(is_satisfied(month, points), expected)
        << "total " << total << ", price " << month.price << ", remainder " << month.remainder;
    satisfied += expected ? 1 : 0;
  }
  EXPECT_GT(satisfied, kTrials / 4);
  EXPECT_LT(satisfied, kTrials * 3 / 4);
}

TEST(SportsArithmetic, ReducesAMegabyteOfDigits) {
  constexpr std::size_t kDigits = kOutputByteLimit;
  const BigInt power = powm(BigInt(10), kDigits, BigInt(kLargestInputValue));
  EXPECT_EQ(Reducer(kLargestInputValue)(Natural(std::string(kDigits, '9'))), power - 1);
}

TEST(SportsArithmetic, TheNumberOfGiftsCannotBeNegative) {
  EXPECT_FALSE(holds(1, "1", 4, 5));
  EXPECT_TRUE(holds(1, "5", 4, 5));
  EXPECT_TRUE(holds(1, "9", 4, 5));
  EXPECT_FALSE(holds(0, "9", 4, 4));
  EXPECT_FALSE(holds(1, "2147483646", 1, kLargestInputValue));
  EXPECT_TRUE(holds(1, "1000000000000000000", 1, kLargestInputValue));
}

TEST(SportsArithmetic, PriceZeroDemandsTheExactTotal) {
  EXPECT_TRUE(holds(3, "4", 0, 12));
  EXPECT_FALSE(holds(3, "5", 0, 12));
  EXPECT_TRUE(holds(0, "123456789012345678901234567890", 0, 0));
  EXPECT_FALSE(holds(1, "18446744073709551628", 0, 12));  // 2^64 + 12
  EXPECT_FALSE(holds(1, "2147483648", 0, kLargestInputValue));
}

TEST(SportsScore, EveryRowOfTheTableAtBothEdges) {
  const std::string input = staircase(20, "14 12 10 8 6 4 2 0");
  const std::vector<int> points_by_shortfall = {10, 9, 9, 8, 8, 7, 7, 6, 6, 5, 5,
                                                4,  4, 3, 3, 2, 2, 2, 2, 2, 2};
  for (int shortfall = 0; shortfall <= 20; ++shortfall) {
    const Verdict verdict = check(input, "20", std::to_string(20 - shortfall));
    EXPECT_EQ(verdict.outcome, Outcome::kLegal);
    EXPECT_EQ(verdict.points, points_by_shortfall[shortfall]) << verdict.message;
  }
}

TEST(SportsScore, TheHighestRowWinsWhenParametersAreOutOfOrder) {
  EXPECT_EQ(check(staircase(9, "0 0 0 0 0 5 0 0"), "9", "4").points, 8);
}

TEST(SportsScore, SaysWhatTheNextPointTakes) {
  const std::string input = staircase(40, "20 15 10 5 3 1 0 0");
  expect_verdict(check(input, "40", "37"), Outcome::kLegal, 7,
                 "w_user 37, w_std 40: 7 of 10 points; 2 more months give 8");
  expect_verdict(check(input, "40", "39"), Outcome::kLegal, 8,
                 "w_user 39, w_std 40: 8 of 10 points; 1 more month gives 10");
}

TEST(SportsScore, PromisesNoMoreMonthsThanThereAre) {
  expect_verdict(check(staircase(3, "0 0 0 0 0 0 0 -1"), "3", "3"), Outcome::kLegal, 9,
                 "w_user 3, w_std 3: 9 of 10 points");
}

TEST(SportsScore, BeatingTheJuryIsNoError) {
  expect_verdict(check(kSample, "1 0", "7 11"), Outcome::kLegal, 10,
                 "w_user 3, w_std 1: 10 of 10 points; beats the jury by 2 months");
}

TEST(SportsOutput, LayoutAndLeadingZerosDoNotMatter) {
  for (const char* output :
       {"7\n11\n", "7\r\n11\r\n", "7\n11", "7 11", "\n\n7 \t\n\n11  \n\n", "007\n011\n", "\uFEFF7\n11\n"}) {
    expect_verdict(check_sample(output), Outcome::kLegal, 10, "w_user 3, w_std 3: 10 of 10 points");
  }
}

TEST(SportsOutput, NeedsExactlyNNumbers) {
  expect_illegal("", "expected 2 numbers, found 0");
  expect_illegal("7\n", "expected 2 numbers, found 1");
  expect_illegal("7\n11\n0\n", "token 3 on line 3, \"0\", is one too many: expected 2 numbers");
}

TEST(SportsOutput, NeedsPlainDigits) {
  for (const std::string token : {"-1", "-0", "+11"}) {
    expect_illegal("7 " + token, "token 2 on line 1, \"" + token +
                                     "\", has a sign; points are non-negative and written in digits only");
  }
  for (const std::string token : {"1.0", "1e3", "0x1F", "1,000", "1/", "1:"}) {
    expect_illegal("7 " + token, "token 2 on line 1, \"" + token + "\", is not a decimal integer");
  }
  expect_illegal("7\n\x1B\xFF", R"(token 2 on line 2, "\x1B\xFF", is not a decimal integer)");
}

TEST(SportsOutput, AllowsTenDigitsAMonth) {
  EXPECT_EQ(check_sample("7 " + std::string(40, '9')).outcome, Outcome::kLegal);
  EXPECT_EQ(check_sample("7 000" + std::string(40, '9')).outcome, Outcome::kLegal);
  expect_illegal("7 1" + std::string(40, '0'),
                 "token 2 on line 1, \"10000000000000000000...\", has 41 digits; the limit is 10m = 40");
}

TEST(SportsOutput, AllowsOneMebibyte) {
  std::string output(kSampleAnswer);
  output.resize(1'048'576, '\n');
  EXPECT_EQ(check_sample(output).points, 10);
  expect_illegal(output + "\n", "the file is larger than the limit of 1048576 bytes");
}

TEST(SportsOutput, NamesUtf16) {
  const std::string little_endian = {'7', 0, ' ', 0, '1', 0, '1', 0};
  const std::string big_endian = {0, '7', 0, ' ', 0, '1', 0, '1'};
  for (const std::string& output :
       {little_endian, big_endian, "\xFF\xFE" + little_endian, "\xFE\xFF" + big_endian}) {
    expect_illegal(output, "the text is in UTF-16; save it as ASCII or UTF-8");
  }
}

TEST(SportsJuryFiles, MayComeFromWindows) {
  const auto from_windows = [](std::string_view text) {
    std::string converted = "\xEF\xBB\xBF";
    for (const char c : text) converted += c == '\n' ? " \r\n" : std::string(1, c);
    return converted;
  };
  EXPECT_EQ(check(from_windows(kSample), from_windows(kSampleAnswer), "7 11").message,
            check_sample("7 11").message);
}

TEST(SportsJuryFiles, FaultsAreTheJudgesNotTheUsers) {
  expect_verdict(check(kSample, "7", "x"), Outcome::kJudgeError, 0,
                 "illegal jury answer: expected 2 numbers, found 1");
  expect_verdict(check("2147483647 2147483647 1", "7", "7"), Outcome::kJudgeError, 0,
                 "unreadable input: the text ends before a count");
  expect_verdict(check("1 1\n1 2147483648 0", "7", "7"), Outcome::kJudgeError, 0,
                 "unreadable input: token 4 on line 2, \"2147483648\", is out of range for a price");
  expect_verdict(check(std::string(kSample) + "0", kSampleAnswer, "7 11"), Outcome::kJudgeError, 0,
                 "unreadable input: token 27 on line 14, \"0\", follows the last score parameter");
}

}  // namespace
}  // namespace sports
