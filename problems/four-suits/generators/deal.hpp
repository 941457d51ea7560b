// Builds four-suits inputs that are valid by construction: it fixes the final hand size, decides how many
// cards each player still misses, and deals them the rest.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <vector>

#include "random.hpp"

constexpr int kSuits = 4;
constexpr std::int64_t kMaxCount = 1'000'000;

using Cards = std::array<std::int64_t, kSuits>;

inline std::int64_t size_of(const Cards& cards) {
  return std::accumulate(cards.begin(), cards.end(), std::int64_t{0});
}

// Splits `total` in proportion to positive `weights`, as far as `limit` on each part allows.
inline std::vector<std::int64_t> split(std::int64_t total, const std::vector<std::int64_t>& weights,
                                       std::int64_t limit) {
  assert(total <= limit * std::ssize(weights));
  std::int64_t weight_left = std::accumulate(weights.begin(), weights.end(), std::int64_t{0});
  std::int64_t parts_left = std::ssize(weights);
  std::vector<std::int64_t> parts;
  for (const std::int64_t weight : weights) {
    const std::int64_t least = std::max<std::int64_t>(total - --parts_left * limit, 0);
    parts.push_back(std::clamp(total * weight / weight_left, least, limit));
    total -= parts.back();
    weight_left -= weight;
  }
  return parts;
}

// `size` cards of the given suits, each suit within `spread` of an even share.
inline Cards random_cards(Random& random, std::int64_t size, std::vector<int> suits, std::int64_t spread) {
  std::int64_t suits_left = std::ssize(suits);
  assert(size <= suits_left * kMaxCount);
  const std::int64_t fewest = std::max<std::int64_t>(size / suits_left - spread, 0);
  const std::int64_t most = std::min((size + suits_left - 1) / suits_left + spread, kMaxCount);
  random.shuffle(suits);
  Cards cards{};
  for (const int suit : suits) {
    --suits_left;
    cards[suit] = random.between(std::max(fewest, size - suits_left * most),
                                 std::min(most, size - suits_left * fewest));
    size -= cards[suit];
  }
  return cards;
}

inline void print_input(const std::vector<Cards>& hands, const Cards& deck) {
  const auto print = [](const Cards& cards) {
    std::cout << cards[0] << ' ' << cards[1] << ' ' << cards[2] << ' ' << cards[3] << '\n';
  };
  std::cout << hands.size() << '\n';
  std::ranges::for_each(hands, print);
  print(deck);
}
