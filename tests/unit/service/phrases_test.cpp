#include "judge/service/similar/phrases.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>

#include "judge/model/text.hpp"

namespace judge {
namespace {

std::vector<std::uint64_t> digests_of(const std::string& source) {
  std::vector<std::uint64_t> digests;
  for (const Phrase& phrase : phrases_of(source).all) digests.push_back(phrase.digest);
  return digests;
}

TEST(Phrases, AreTheSameUnderAnyRenamingAndLayout) {
  const Strings fixed = split_words("for while if ( ) [ ] + - * = < , 0 1 return");
  const Strings gaps{" ", "\n", "\r\n\t", " /* a + b */ ", " // c\n", " { "};
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const Strings names = split_words("a b count total x1");
    Strings other_names = split_words("b a n _result Значение");
    std::ranges::shuffle(other_names, random);
    std::string source;
    std::string copy;
    for (int token = 0; token < 60; ++token) {
      const size_t choice = random() % (fixed.size() + names.size());
      source += (choice < fixed.size() ? fixed[choice] : names[choice - fixed.size()]) + " ";
      copy += (choice < fixed.size() ? fixed[choice] : other_names[choice - fixed.size()]) +
              gaps[random() % gaps.size()];
    }
    ASSERT_EQ(digests_of(source).size(), 61 - Phrases::length);
    ASSERT_EQ(digests_of(source), digests_of(copy)) << source << "\n" << copy;
  }
}

TEST(Phrases, TellWhichNamesAreTheSame) {
  EXPECT_NE(digests_of("a = a + b * c - d + e * f"), digests_of("a = b + b * c - d + e * f"));
}

TEST(Phrases, OfPythonLeaveOutItsCommentsAndKeepItsDivisions) {
  const std::string code = "half = a // 2 + b * c - d['#'] + e\n";
  const Phrases plain = phrases_of(code, true);
  const Phrases commented = phrases_of("# data/*.txt\n\"\"\"it's\n long\"\"\"\n" + code, true);
  ASSERT_EQ(plain.lines.size(), 16U);
  EXPECT_EQ(commented.all.back().digest, plain.all.back().digest);
  EXPECT_EQ(commented.lines, std::vector<size_t>(16, 3));
}

}  // namespace
}  // namespace judge
