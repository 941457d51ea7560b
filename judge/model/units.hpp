#pragma once

#include <chrono>
#include <cstdint>

namespace judge {

using Bytes = std::int64_t;
constexpr Bytes KiB = 1024;
constexpr Bytes MiB = 1024 * KiB;
constexpr Bytes GiB = 1024 * MiB;

using Duration = std::chrono::microseconds;
using std::chrono_literals::operator""ms;
using std::chrono_literals::operator""s;

constexpr std::int64_t to_ms(Duration time) {
  return std::chrono::ceil<std::chrono::milliseconds>(time).count();
}
constexpr double to_seconds(Duration time) { return std::chrono::duration<double>(time).count(); }
constexpr Duration from_seconds(double seconds) {
  return std::chrono::round<Duration>(std::chrono::duration<double>(seconds));
}

constexpr Duration scaled(Duration time, double factor) { return from_seconds(to_seconds(time) * factor); }

}  // namespace judge
