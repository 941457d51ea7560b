// A seeded random generator for test data.
//
// The standard distributions and std::shuffle differ between standard libraries, so a test made with them
// would not match its committed hash everywhere. Everything here is plain 64-bit arithmetic (SplitMix64).
//
// C++ leaves the order of function arguments and of most operands open: draw at most one number in an
// expression, or use a braced list, which is evaluated from left to right.
#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  // 64 random bits.
  std::uint64_t next() {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
  }

  // Uniform in [0, count).
  std::uint64_t below(std::uint64_t count) {
    assert(count > 0);
    // Dropping the lowest 2^64 mod count draws leaves every remainder equally likely.
    const std::uint64_t surplus = -count % count;
    std::uint64_t draw = next();
    while (draw < surplus) draw = next();
    return draw % count;
  }

  // Uniform in [low, high].
  std::int64_t between(std::int64_t low, std::int64_t high) {
    assert(low <= high);
    return low + static_cast<std::int64_t>(below(high - low + 1));
  }

  // In [low, high], with every order of magnitude of the distance from `low` about equally likely.
  std::int64_t any_magnitude(std::int64_t low, std::int64_t high) {
    assert(low <= high);
    const auto span = static_cast<std::uint64_t>(high - low);
    const std::uint64_t dropped_bits = below(std::bit_width(span) + 1);
    return between(low, low + static_cast<std::int64_t>(span >> dropped_bits));
  }

  // True in `times` out of `out_of` draws.
  bool chance(std::uint64_t times, std::uint64_t out_of) { return below(out_of) < times; }

  template <typename Container>
  auto pick(const Container& items) {
    return items[below(std::size(items))];
  }

  template <typename Item>
  Item pick(std::initializer_list<Item> items) {
    return std::data(items)[below(items.size())];
  }

  template <typename Container>
  void shuffle(Container& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  std::uint64_t state_;
};
