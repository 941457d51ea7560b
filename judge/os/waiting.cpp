#include "judge/os/waiting.hpp"

#include <condition_variable>
#include <mutex>

namespace judge {

bool sleep_unless_stopped(Duration time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock(mutex);
  return !std::condition_variable_any().wait_for(lock, stop, time, [&] { return stop.stop_requested(); });
}

Alarm::Alarm(Duration time)
    : timer_([this, time](const std::stop_token& destroyed) {
        if (sleep_unless_stopped(time, destroyed)) rung_.request_stop();
      }) {}

}  // namespace judge
