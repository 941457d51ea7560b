#pragma once

#include <chrono>

#include "judge/model/event.hpp"

namespace judge {

// A line on standard error that follows the work, if that is a terminal. It is erased at the end.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  ~Progress() { clear(); }

  EventSink sink();
  void clear();

 private:
  void show(const Event& event);

  bool enabled_;
  std::string announced_;
  std::string activity_;  // empty while nothing is shown
  std::chrono::steady_clock::time_point drawn_at_;
};

}  // namespace judge
