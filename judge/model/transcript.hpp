#pragma once

#include <deque>
#include <mutex>
#include <string>
#include <vector>

#include "judge/model/units.hpp"

namespace judge {

// What one side of an interaction wrote before the other did.
struct Turn {
  bool from_judge = false;
  std::string text;
  Bytes skipped = 0;  // of a long interaction, just before this
};
using Transcript = std::vector<Turn>;

// Keeps the start and the end of an interaction. Any number of threads may use it.
class TranscriptRecorder {
 public:
  void add(bool from_judge, std::string_view text);
  Transcript transcript() const;

 private:
  struct Part {
    std::deque<Turn> turns;
    size_t size = 0;

    void add(bool from_judge, std::string_view text);
  };

  mutable std::mutex mutex_;
  Part start_;
  Part end_;
  Bytes skipped_ = 0;
};

// Reads an ICPC package's .interaction file.
Transcript parse_interaction(std::string_view text);

}  // namespace judge
