#include "judge/os/text_files.hpp"

#include <gtest/gtest.h>

#include <random>

#include "judge/model/text.hpp"

namespace judge {
namespace {

constexpr size_t block = 64 * KiB;  // what is read at a time

// Plain letters, but for a few awkward bytes around the start and each edge between blocks.
std::string random_text(std::mt19937& random) {
  constexpr std::string_view awkward = "\r\r\r\nxxx";
  const size_t blocks = random() % 3;
  std::string text(blocks * block + random() % 4, 'x');
  for (size_t edge = 0; edge <= blocks * block; edge += block) {
    for (size_t at = edge == 0 ? 0 : edge - 2; at < std::min(edge + 3, text.size()); ++at)
      text[at] = awkward[random() % awkward.size()];
  }
  if (!text.empty() && random() % 8 == 0) text[random() % text.size()] = '\0';
  // A mark counts only at the start of the file, and not at that of a block.
  if (random() % 4 == 0) text.replace(random() % (blocks + 1) * block, 3, "\xEF\xBB\xBF");
  return text;
}

// The rule, written the obvious way.
std::string cleaned(std::string_view text) { return replace_all(without_bom(text), "\r\n", "\n"); }

TEST(TextFiles, AreCleanedAsIfTheyWereReadWhole) {
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    const std::string text = random_text(random);
    const Descriptor file = memory_file(text);
    std::string read;
    read_clean_text(path_of(file.get()), [&](std::string_view piece) { read += piece; });
    ASSERT_TRUE(read == cleaned(text)) << "round " << round;
  }
}

TEST(TextFiles, AreFromWindowsJustIfCleaningChangesThem) {
  std::mt19937 random(2);
  for (int round = 0; round < 1000; ++round) {
    const std::string text = random_text(random);
    const TextForm expected = text.contains('\0')     ? TextForm::binary
                              : text == cleaned(text) ? TextForm::clean
                                                      : TextForm::windows;
    ASSERT_EQ(form_of(path_of(memory_file(text).get()), "a.txt"), expected) << "round " << round;
  }
}

}  // namespace
}  // namespace judge
