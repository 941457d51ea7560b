#pragma once

#include <stop_token>
#include <thread>

#include "judge/model/units.hpp"

namespace judge {

// False, and at once, if the token fires first.
bool sleep_unless_stopped(Duration time, const std::stop_token& stop);

// Its token fires once the time has passed.
class Alarm {
 public:
  explicit Alarm(Duration time);
  std::stop_token token() const { return rung_.get_token(); }

 private:
  std::stop_source rung_;
  std::jthread timer_;
};

}  // namespace judge
