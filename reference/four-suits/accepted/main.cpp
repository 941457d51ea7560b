// Solves Hall's condition for each set of suits directly, from sorted prefix sums: O(n log n).
//
// A player who plays for a suit takes as much of it as fits. What remains is the lowest cap on the rivals'
// suits that lets their hands be filled. See the editorial for the condition.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <iostream>
#include <numeric>
#include <vector>

namespace {

constexpr int kSuits = 4;
constexpr unsigned kAllSuits = (1U << kSuits) - 1;

using Cards = std::array<std::int64_t, kSuits>;

bool contains(unsigned suits, int suit) { return (suits >> suit & 1) != 0; }

std::int64_t count_in(const Cards& cards, unsigned suits) {
  std::int64_t count = 0;
  for (int suit = 0; suit < kSuits; ++suit) {
    if (contains(suits, suit)) count += cards[suit];
  }
  return count;
}

std::int64_t divide_up(std::int64_t dividend, std::int64_t divisor) {
  return (dividend + divisor - 1) / divisor;
}

// A row of columns, one for each player.
class Skyline {
 public:
  explicit Skyline(std::vector<std::int64_t> heights) : sum_of_tallest_(heights.size() + 1) {
    std::ranges::sort(heights, std::greater());
    std::partial_sum(heights.begin(), heights.end(), sum_of_tallest_.begin() + 1);
  }

  // The lowest level above which at most `budget` sticks out, once a column of height `own` is taken away.
  std::int64_t lowest_level(std::int64_t own, std::int64_t budget) const {
    const auto tallest = [&](int count) {
      return std::min(sum_of_tallest_[count], sum_of_tallest_[count + 1] - own);
    };
    // Find the most columns that the budget can cut down to the shortest among them.
    int low = 1;
    int high = static_cast<int>(sum_of_tallest_.size()) - 2;
    while (low < high) {
      const int count = (low + high + 1) / 2;
      const std::int64_t shortest = tallest(count) - tallest(count - 1);
      if (tallest(count) - count * shortest <= budget) {
        low = count;
      } else {
        high = count - 1;
      }
    }
    return divide_up(std::max<std::int64_t>(tallest(low) - budget, 0), low);
  }

 private:
  std::vector<std::int64_t> sum_of_tallest_;
};

struct Player {
  Cards held{};
  Cards taken{};      // For each suit: what the player draws of it when playing for it,
  Cards rival_cap{};  // and a lower bound on the rivals' longest suit in that case.

  std::int64_t lead(int suit) const { return held[suit] + taken[suit] - rival_cap[suit]; }
};

// No cap is below a suit that a rival already holds.
void start_caps(std::vector<Player>& players) {
  std::int64_t longest = 0;
  std::int64_t runner_up = 0;
  for (const Player& player : players) {
    const std::int64_t own = std::ranges::max(player.held);
    runner_up = std::max(runner_up, std::min(longest, own));
    longest = std::max(longest, own);
  }
  for (Player& player : players) {
    player.rival_cap.fill(std::ranges::max(player.held) == longest ? runner_up : longest);
  }
}

// What the rivals cannot fit into `suits` under the cap must come from the deck's other suits.
void raise_caps(std::vector<Player>& players, const Cards& deck, std::int64_t hand_size, unsigned suits) {
  const unsigned other_suits = kAllSuits ^ suits;
  const auto height = [&](const Player& player) { return hand_size - count_in(player.held, other_suits); };
  std::vector<std::int64_t> heights(players.size());
  std::ranges::transform(players, heights.begin(), height);
  const Skyline skyline(heights);

  const std::int64_t supply = count_in(deck, other_suits);
  const auto cap_for = [&](std::int64_t own_height, std::int64_t budget) {
    return divide_up(skyline.lowest_level(own_height, budget), std::popcount(suits));
  };
  // Most sets constrain nobody, and the worst case for this one saves searching for each player.
  std::int64_t most_taken = 0;
  for (const Player& player : players) most_taken = std::max(most_taken, std::ranges::max(player.taken));
  const std::int64_t safe_cap = cap_for(0, std::max<std::int64_t>(supply - most_taken, 0));

  for (Player& player : players) {
    for (int suit = 0; suit < kSuits; ++suit) {
      std::int64_t& cap = player.rival_cap[suit];
      if (cap >= safe_cap || player.lead(suit) <= 0) continue;
      const std::int64_t budget = contains(other_suits, suit) ? supply - player.taken[suit] : supply;
      cap = std::max(cap, cap_for(height(player), budget));
    }
  }
}

Cards read_cards() {
  Cards cards{};
  for (std::int64_t& count : cards) std::cin >> count;
  return cards;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int player_count = 0;
  std::cin >> player_count;
  std::vector<Player> players(player_count);
  std::int64_t total = 0;
  for (Player& player : players) {
    player.held = read_cards();
    total += count_in(player.held, kAllSuits);
  }
  const Cards deck = read_cards();
  const std::int64_t hand_size = (total + count_in(deck, kAllSuits)) / player_count;

  for (Player& player : players) {
    const std::int64_t missing = hand_size - count_in(player.held, kAllSuits);
    for (int suit = 0; suit < kSuits; ++suit) player.taken[suit] = std::min(missing, deck[suit]);
  }
  start_caps(players);
  // The conditions for no suits and for all four follow from the others.
  for (unsigned suits = 1; suits < kAllSuits; ++suits) raise_caps(players, deck, hand_size, suits);

  for (const Player& player : players) {
    std::int64_t best = 0;
    for (int suit = 0; suit < kSuits; ++suit) best = std::max(best, player.lead(suit));
    std::cout << best << (&player == &players.back() ? '\n' : ' ');
  }
}
