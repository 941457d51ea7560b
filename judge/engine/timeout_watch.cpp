#include "judge/engine/timeout_watch.hpp"

#include <algorithm>

#include "judge/os/waiting.hpp"

namespace judge {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double usual_patience = 0.3;  // of the limit; most accepted runs are over by then
constexpr Duration between_looks = 10ms;

}  // namespace

TimeoutWatch::TimeoutWatch()
    : looker_([this](const std::stop_token& done) {
        while (sleep_unless_stopped(between_looks, done)) look();
      }) {}

void TimeoutWatch::look() {
  const std::lock_guard lock(mutex_);
  if (running_.empty()) return;
  const Watched& earliest = *running_.begin()->second;
  if (Clock::now() - earliest.start_ >= earliest.patience_) earliest.slot_.clear_the_machine();
}

TimeoutWatch::Watched::Watched(TimeoutWatch& watch, size_t position, Duration limit, Slot& slot)
    : watch_(watch), position_(position), limit_(limit), slot_(slot) {
  const std::lock_guard lock(watch_.mutex_);
  patience_ = std::max(scaled(limit, usual_patience), watch_.least_patience_);
  // Half of the shared time is excused, and the other runs take a moment to stop.
  overtime_ = std::min(to_seconds(patience_ / 2 + between_looks) / to_seconds(limit), until_clearly_too_slow);
  watch_.running_[position] = this;
}

TimeoutWatch::Watched::~Watched() {
  const std::lock_guard lock(watch_.mutex_);
  watch_.running_.erase(position_);
}

// A solution that is slow but in time must not have its tests run one by one.
void TimeoutWatch::Watched::ended_in_time() {
  const auto taken = std::chrono::duration_cast<Duration>(Clock::now() - start_);
  const std::lock_guard lock(watch_.mutex_);
  if (taken >= patience_)
    watch_.least_patience_ = std::max({watch_.least_patience_, limit_, scaled(taken, 1.25)});
}

}  // namespace judge
