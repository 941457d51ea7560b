#include "judge/model/text.hpp"

#include <gtest/gtest.h>

#include <random>

namespace judge {
namespace {

TEST(SplitCommand, GivesBackAnyWordsThatWereQuoted) {
  std::mt19937 random(17);
  for (int round = 0; round < 1000; ++round) {
    Strings words(random() % 4);
    std::string line;
    for (std::string& word : words) {
      for (size_t count = random() % 5; count > 0; --count) word += "a '\"\\$"[random() % 6];
      line += " '" + replace_all(word, "'", "'\\''") + "'";
    }
    ASSERT_EQ(split_command(line), words) << line;
  }
}

}  // namespace
}  // namespace judge
