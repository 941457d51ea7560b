// Arithmetic modulo a number, on single values and on rows.
#pragma once

#include <algorithm>
#include <utility>

#include "records.hpp"
#include "work.hpp"

// target += factor * source. Nearly all the time goes here, so it avoids division (Shoup's method) and runs
// in chunks of a fixed length, which the compiler vectorises at -O2.
#if defined(__x86_64__) && defined(__GLIBC__)
[[gnu::target_clones("avx2", "default")]]
#endif
inline void add_multiple_mod(uint32_t* __restrict target, const uint32_t* __restrict source, size_t length,
                             uint32_t factor, uint32_t modulus) {
  constexpr size_t kChunk = 8;
  const auto scaled_factor = static_cast<uint32_t>((uint64_t{factor} << 32) / modulus);
  const auto reduce_once = [=](uint32_t value) { return std::min(value, value - modulus); };
  const auto updated = [=](uint32_t old_value, uint32_t value) {
    const auto quotient = static_cast<uint32_t>(uint64_t{value} * scaled_factor >> 32);
    return reduce_once(old_value + reduce_once(value * factor - quotient * modulus));
  };
  for (; length >= kChunk; length -= kChunk, target += kChunk, source += kChunk) {
    for (size_t i = 0; i < kChunk; ++i) target[i] = updated(target[i], source[i]);
  }
  for (size_t i = 0; i < length; ++i) target[i] = updated(target[i], source[i]);
}

// The integers modulo a number below 2^31.
struct Ring {
  uint32_t modulus;

  uint32_t negate(uint32_t a) const { return a == 0 ? 0 : modulus - a; }
  uint32_t add(uint32_t a, uint32_t b) const { return std::min(a + b, a + b - modulus); }
  uint32_t subtract(uint32_t a, uint32_t b) const { return add(a, negate(b)); }
  uint32_t multiply(uint32_t a, uint32_t b) const { return uint64_t{a} * b % modulus; }

  uint32_t inverse(uint32_t unit) const {
    int64_t coefficient = 0;
    int64_t next_coefficient = 1;
    for (uint32_t a = modulus, b = unit; b != 0; work_done += 8) {
      coefficient = std::exchange(next_coefficient, coefficient - a / b * next_coefficient);
      a = std::exchange(b, a % b);
    }
    return coefficient < 0 ? coefficient + modulus : coefficient;
  }

  // Inverts every unit with a single run of Euclid's algorithm.
  Row inverses(const Row& units) const {
    Row result(units.size());
    uint32_t product = 1;
    for (size_t i = 0; i < units.size(); ++i) result[i] = std::exchange(product, multiply(product, units[i]));
    product = inverse(product);
    for (size_t i = units.size(); i-- > 0;) {
      result[i] = multiply(result[i], product);
      product = multiply(product, units[i]);
    }
    work_done += 20 * units.size();
    return result;
  }

  void add_multiple(Row& target, const Row& source, uint32_t factor, size_t from = 0) const {
    if (factor == 0) return;
    add_multiple_mod(&target[from], &source[from], target.size() - from, factor, modulus);
    work_done += 20 + (target.size() - from) / 2;
  }

  Row scaled(const Row& source, uint32_t factor) const {
    Row result(source.size());
    add_multiple(result, source, factor);
    return result;
  }
};
