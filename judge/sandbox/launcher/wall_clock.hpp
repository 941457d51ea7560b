#pragma once

#include <chrono>

#include "judge/model/units.hpp"

namespace judge {

// The time that a run has had. It stands still while the user has the judge stopped, which the
// program itself cannot bring about.
class WallClock {
 public:
  // A program that talks through pipes cannot finish without the judge, which holds their ends.
  explicit WallClock(bool needs_judge) : needs_judge_(needs_judge) {}

  // Call it once a tick: a much longer gap means that this launcher was itself stopped.
  Duration advance(bool paused);

  static constexpr Duration tick = 5ms;

 private:
  bool needs_judge_;
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  Duration elapsed_ = {};
};

}  // namespace judge
