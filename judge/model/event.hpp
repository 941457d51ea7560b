#pragma once

#include <functional>
#include <string>

#include "judge/model/judging.hpp"

namespace judge {

// One step of long work. Progress bars and the browser's live view are both drawn from these.
struct Event {
  std::string activity;  // "Compiling", "Running"
  size_t done = 0;
  size_t total = 0;                    // 0 if there is nothing to count
  const TestResult* result = nullptr;  // a test that has just finished; they arrive in test order
  std::int64_t submission = 0;         // that is being judged, if it is a stored one
  bool may_take_minutes = false;       // so it is announced even where no progress is shown
};

// Called by one thread at a time.
using EventSink = std::function<void(const Event&)>;

inline void ignore_events(const Event& /*event*/) {}

}  // namespace judge
