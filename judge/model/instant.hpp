#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "judge/model/units.hpp"

namespace judge {

using Instant = std::chrono::sys_time<std::chrono::milliseconds>;
using Minutes = std::chrono::minutes;

Instant time_now();
constexpr Instant later_by(Duration time, Instant start) {
  return start + std::chrono::floor<std::chrono::milliseconds>(time);
}

// As the ICPC's contest formats write them: "2027-03-01T09:00:00.000+00:00" and "5:00:00".
std::string format_instant(Instant instant);
std::string format_span(Duration span);

// Seconds may be left out of both. A time with no zone is local.
std::optional<Instant> parse_instant(const std::string& text);
std::optional<Duration> parse_span(const std::string& text);

}  // namespace judge
