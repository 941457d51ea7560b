// Prints a small random four-suits input from the seed in its only argument.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

#include "deal.hpp"
#include "random.hpp"

namespace {

// Piles that are empty, full or far apart in size force the rivals' hands.
Cards random_deck(Random& random, std::int64_t scale) {
  Cards deck{};
  for (std::int64_t& count : deck) {
    count = random.pick({std::int64_t{0}, random.any_magnitude(0, scale), random.between(0, scale), scale});
  }
  return deck;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "Usage: random SEED\n";
    return 2;
  }
  Random random(std::stoull(argv[1]));
  const std::int64_t scale = random.pick<std::int64_t>({1, 2, 4, 6, 10, 30, 1000, kMaxCount, kMaxCount});
  // Now and then, enough players for the number of cards to pass 2^31.
  const bool crowded = scale == kMaxCount && random.chance(1, 20);
  const std::int64_t players = crowded ? random.between(1000, 1500) : random.any_magnitude(2, 10);
  const Cards deck = random_deck(random, scale);

  std::vector<std::int64_t> weights(random.chance(1, 4) ? random.between(1, players) : players);
  const std::int64_t heaviest = random.pick({1, 3, 100});
  for (std::int64_t& weight : weights) weight = random.between(1, heaviest);
  std::vector<std::int64_t> missing = split(size_of(deck), weights, size_of(deck));
  missing.resize(players);
  random.shuffle(missing);

  // No hand may start with fewer than no cards, or with more than four full suits.
  const auto [fewest, most] = std::ranges::minmax(missing);
  const std::int64_t largest_hand = fewest + kSuits * scale;
  const std::int64_t hand_size =
      random.pick({random.any_magnitude(most, largest_hand), random.between(most, largest_hand)});
  const std::int64_t spread = random.any_magnitude(0, scale);
  std::vector<Cards> hands;
  hands.reserve(players);
  for (const std::int64_t count : missing) {
    hands.push_back(random_cards(random, hand_size - count, {0, 1, 2, 3}, spread));
  }
  print_input(hands, deck);
}
