#pragma once

#include <chrono>
#include <functional>
#include <optional>

namespace judge {

using Clock = std::chrono::steady_clock;

// How much of the machine a search may take.
struct Effort {
  size_t threads = 1;
  Clock::time_point deadline = Clock::time_point::max();

  bool is_spent() const { return Clock::now() >= deadline; }
};

// The lowest index below `count` that matches, whatever the number of threads. None is tried after
// the deadline.
std::optional<size_t> first_match(size_t count, const Effort& effort,
                                  const std::function<bool(size_t)>& matches);

}  // namespace judge
