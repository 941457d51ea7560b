#pragma once

#include <map>
#include <mutex>
#include <string>

#include "judge/model/error.hpp"
#include "judge/model/units.hpp"

namespace judge {

struct TooOften : InputError {
  TooOften(std::string_view what, Duration its_wait)
      : InputError("too many {}; try again in {} s", what,
                   std::chrono::ceil<std::chrono::seconds>(its_wait).count()),
        wait(its_wait) {}

  Duration wait;
};

// Each key may do a minute's worth at once, and then goes on at that rate. Any number of threads may use it.
class RateLimit {
 public:
  explicit RateLimit(std::string what) : what_(std::move(what)) {}

  // Both throw TooOften if the key has nothing left.
  void take(const std::string& key, int per_minute) { use(key, per_minute, true); }
  void check(const std::string& key, int per_minute) { use(key, per_minute, false); }
  void give_back(const std::string& key, int per_minute);

 private:
  using Clock = std::chrono::steady_clock;

  void use(const std::string& key, int per_minute, bool takes);

  std::string what_;
  std::mutex mutex_;
  std::map<std::string, Clock::time_point> paid_off_;  // when all that each has taken will have come back
  size_t size_to_sweep_ = 1000;
};

}  // namespace judge
