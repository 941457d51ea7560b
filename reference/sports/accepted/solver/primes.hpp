// Factors a price into powers of primes.
#pragma once

#include <vector>

#include "records.hpp"

struct PrimePower {
  uint32_t prime;
  uint32_t power;  // The power itself, not its exponent.
};

inline std::vector<PrimePower> factorise(uint32_t number) {
  static const Row small_primes = [] {
    constexpr uint32_t kRootOfLargestValue = 46'341;
    std::vector<bool> composite(kRootOfLargestValue);
    Row primes;
    for (uint32_t prime = 2; prime < kRootOfLargestValue; ++prime) {
      if (composite[prime]) continue;
      primes.push_back(prime);
      for (uint32_t i = prime * prime; i < kRootOfLargestValue; i += prime) composite[i] = true;
    }
    return primes;
  }();
  std::vector<PrimePower> factors;
  for (const uint32_t prime : small_primes) {
    if (prime * prime > number) break;
    uint32_t power = 1;
    for (; number % prime == 0; number /= prime) power *= prime;
    if (power > 1) factors.push_back({prime, power});
  }
  if (number > 1) factors.push_back({number, number});
  return factors;
}
