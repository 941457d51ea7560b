#include "judge/sandbox/launcher/wall_clock.hpp"

#include <unistd.h>

#include <algorithm>
#include <utility>

#include "judge/sandbox/launcher/threads.hpp"

namespace judge {

Duration WallClock::advance(bool paused) {
  const auto now = std::chrono::steady_clock::now();
  const auto gap = std::chrono::duration_cast<Duration>(now - std::exchange(last_, now));
  if (!paused && !(needs_judge_ && is_stopped(getppid()))) elapsed_ += std::min(gap, 5 * tick);
  return elapsed_;
}

}  // namespace judge
