// Random choices that are the same on every run and platform.
#pragma once

#include <random>
#include <utility>

#include "records.hpp"

// The engine's output is fixed by the standard; the distributions and std::shuffle are not.
inline uint64_t random_below(uint64_t count) {
  static std::mt19937_64 engine;
  return engine() % count;
}

inline size_t random_element(const Indices& items) { return items[random_below(items.size())]; }

inline void shuffle(Indices& items) {
  for (size_t left = items.size(); left > 1; --left) std::swap(items[left - 1], items[random_below(left)]);
}

// True with probability (1 / odds)^loss, and always when nothing is lost.
inline bool tolerate(int64_t loss, uint64_t odds) {
  while (loss > 0 && random_below(odds) == 0) --loss;
  return loss <= 0;
}
