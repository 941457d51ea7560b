#pragma once

#include <thread>

#include "judge/sandbox/slots.hpp"

namespace judge {

// A run that goes this share past its limit is too slow, however much it shared the machine.
constexpr double until_clearly_too_slow = 1.05;

// Settles a timeout in one run. Once the earliest running test has taken long, it gets the machine to itself,
// and is stopped only when the time that it did share can no longer explain a timeout.
class TimeoutWatch {
 public:
  TimeoutWatch();

  // One run, for as long as this exists.
  class Watched {
   public:
    Watched(TimeoutWatch& watch, size_t position, Duration limit, Slot& slot);
    Watched(const Watched&) = delete;
    ~Watched();

    double overtime() const { return overtime_; }
    void ended_in_time();

   private:
    friend class TimeoutWatch;

    TimeoutWatch& watch_;
    size_t position_;
    Duration limit_;
    Slot& slot_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    Duration patience_;
    double overtime_;
  };

 private:
  void look();

  std::mutex mutex_;
  std::map<size_t, const Watched*> running_;  // by position
  Duration least_patience_ = {};
  std::jthread looker_;
};

}  // namespace judge
