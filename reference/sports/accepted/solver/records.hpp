// The input: one record a month.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

using std::int64_t;
using std::size_t;
using std::uint32_t;
using std::uint64_t;

constexpr int64_t kOutputByteLimit = 1'048'576;
constexpr uint32_t kLargestValue = 2'147'483'647;  // Also a prime.

using Row = std::vector<uint32_t>;
using Indices = std::vector<size_t>;

// Asks that counts . points = remainder + k * price for some integer k >= 0.
struct Record {
  Row counts;  // One for each sport.
  uint32_t price = 0;
  uint32_t remainder = 0;
};

using Records = std::vector<Record>;
using RecordSet = std::vector<bool>;  // One flag for each record.

inline Indices first_indices(size_t count) {
  Indices indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return indices;
}

template <typename Key>
void sort_by(Indices& items, Key key) {
  std::ranges::stable_sort(items, {}, key);
}
