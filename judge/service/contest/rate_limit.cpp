#include "judge/service/contest/rate_limit.hpp"

#include <algorithm>

namespace judge {
namespace {

constexpr Duration minute = 60s;

}  // namespace

void RateLimit::use(const std::string& key, int per_minute, bool takes) {
  const std::lock_guard lock(mutex_);
  const Clock::time_point now = Clock::now();
  if (paid_off_.size() >= size_to_sweep_) {
    std::erase_if(paid_off_, [&](const auto& debt) { return debt.second <= now; });
    size_to_sweep_ = 2 * paid_off_.size() + 1000;
  }
  const Clock::time_point paid_off = std::max(paid_off_[key], now) + minute / per_minute;
  if (paid_off > now + minute) throw TooOften(what_, std::chrono::ceil<Duration>(paid_off - now - minute));
  if (takes) paid_off_[key] = paid_off;
}

void RateLimit::give_back(const std::string& key, int per_minute) {
  const std::lock_guard lock(mutex_);
  paid_off_[key] -= minute / per_minute;
}

}  // namespace judge
