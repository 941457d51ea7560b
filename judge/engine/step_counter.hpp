#pragma once

#include <mutex>

#include "judge/model/event.hpp"

namespace judge {

// Counts steps that several threads take, and reports them one at a time.
class StepCounter {
 public:
  StepCounter(std::string activity, size_t total, const EventSink& events)
      : StepCounter({std::move(activity), 0, total}, events) {}
  StepCounter(Event start, const EventSink& events) : event_(std::move(start)), events_(events) {
    events_(event_);
  }

  void advance(size_t steps = 1) {
    const std::lock_guard lock(mutex_);
    event_.done += steps;
    events_(event_);
  }

 private:
  std::mutex mutex_;
  Event event_;
  const EventSink& events_;
};

}  // namespace judge
