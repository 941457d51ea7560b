#include "judge/model/transcript.hpp"

#include <gtest/gtest.h>

#include <random>

namespace judge {
namespace {

TEST(Transcript, KeepsBothEndsAndCountsWhatLiesBetween) {
  std::mt19937 random(1);
  for (const unsigned longest : {1, 10, 30'000}) {
    for (const int pieces : {3, 700, 3000}) {
      TranscriptRecorder recorder;
      std::string whole;
      for (int piece = 0; piece < pieces; ++piece) {
        const bool from_judge = random() % 2 == 0;
        const std::string text(1 + random() % longest, from_judge ? 'j' : 's');
        recorder.add(from_judge, text);
        whole += text;
      }
      size_t at = 0;
      size_t kept = 0;
      for (const Turn& turn : recorder.transcript()) {
        at += turn.skipped;
        ASSERT_EQ(whole.substr(at, turn.text.size()),
                  std::string(turn.text.size(), turn.from_judge ? 'j' : 's'));
        at += turn.text.size();
        kept += turn.text.size();
      }
      EXPECT_EQ(at, whole.size());
      EXPECT_LE(kept, 16 * KiB);
    }
  }
}

}  // namespace
}  // namespace judge
