// Bisects the cap on the rivals' suits, and tests each cap against the 16 cuts of a flow network, tabulated.
//
// The deck can be dealt out if and only if, for every set of suits, the players have room for all its cards.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <functional>
#include <iostream>
#include <vector>

namespace {

constexpr int kSuits = 4;
constexpr unsigned kSuitSets = 1U << kSuits;
constexpr unsigned kAllSuits = kSuitSets - 1;

using Cards = std::array<int, kSuits>;

int count_in(const Cards& cards, unsigned suits) {
  int count = 0;
  for (int suit = 0; suit < kSuits; ++suit) count += (suits >> suit & 1) != 0 ? cards[suit] : 0;
  return count;
}

struct Player {
  Cards held{};
  int missing = 0;

  // How many more cards of `suits` fit into the hand if no suit may pass `cap`.
  int room(unsigned suits, int cap) const {
    return std::min(missing, std::popcount(suits) * cap - count_in(held, suits));
  }
};

// The room of all players together, for every set of suits and every cap in a range.
class RoomTable {
 public:
  RoomTable(const std::vector<Player>& players, int lowest_cap, int highest_cap)
      : lowest_cap_(lowest_cap), room_(highest_cap - lowest_cap + 1) {
    // A player's room grows steadily with the cap and then stops, so its second differences are sparse.
    for (const Player& player : players) {
      for (unsigned suits = 1; suits < kSuitSets; ++suits) {
        const int slope = std::popcount(suits);
        const int start = player.room(suits, lowest_cap);
        const int growth = player.missing - start;
        add(0, suits, start);
        add(1, suits, slope - start);
        add(growth / slope + 1, suits, growth % slope - slope);
        add(growth / slope + 2, suits, -(growth % slope));
      }
    }
    accumulate();
    accumulate();
  }

  int room(unsigned suits, int cap) const { return room_[cap - lowest_cap_][suits]; }

 private:
  void add(int row, unsigned suits, int amount) {
    if (row < std::ssize(room_)) room_[row][suits] += amount;
  }

  void accumulate() {
    for (int row = 1; row < std::ssize(room_); ++row) {
      for (unsigned suits = 0; suits < kSuitSets; ++suits) room_[row][suits] += room_[row - 1][suits];
    }
  }

  int lowest_cap_;
  // 32 bits are enough: room is at most the size of the deck, and only one player can be over a cap.
  std::vector<std::array<int, kSuitSets>> room_;
};

// The player's lead after drawing as much of `suit` as fits; the rivals' longest suit is `lowest_cap` so far.
int best_lead(const Player& player, int suit, Cards deck, int lowest_cap, const RoomTable& table) {
  const int taken = std::min(player.missing, deck[suit]);
  deck[suit] -= taken;
  const auto can_deal = [&](int cap) {
    for (unsigned suits = 1; suits < kSuitSets; ++suits) {
      const int rivals_room = table.room(suits, cap) - player.room(suits, cap);
      if (count_in(deck, suits) > rivals_room + player.missing - taken) return false;
    }
    return true;
  };

  const int length = player.held[suit] + taken;
  int low = lowest_cap;
  int high = length;
  while (low < high) {
    const int cap = (low + high) / 2;
    if (can_deal(cap)) {
      high = cap;
    } else {
      low = cap + 1;
    }
  }
  return length - high;
}

Cards read_cards() {
  Cards cards{};
  for (int& count : cards) std::cin >> count;
  return cards;
}

}  // namespace

int main() {
  std::ios::sync_with_stdio(false);
  int player_count = 0;
  std::cin >> player_count;
  std::vector<Player> players(player_count);
  std::vector<int> longest;
  std::int64_t total = 0;
  for (Player& player : players) {
    player.held = read_cards();
    longest.push_back(std::ranges::max(player.held));
    total += count_in(player.held, kAllSuits);
  }
  const Cards deck = read_cards();
  const auto hand_size = static_cast<int>((total + count_in(deck, kAllSuits)) / player_count);
  std::ranges::sort(longest, std::greater());

  int highest_cap = 0;
  for (Player& player : players) {
    player.missing = hand_size - count_in(player.held, kAllSuits);
    for (int suit = 0; suit < kSuits; ++suit) {
      highest_cap = std::max(highest_cap, player.held[suit] + std::min(player.missing, deck[suit]));
    }
  }
  const RoomTable table(players, longest[1], highest_cap);

  for (const Player& player : players) {
    const int lowest_cap = std::ranges::max(player.held) == longest[0] ? longest[1] : longest[0];
    int best = 0;
    for (int suit = 0; suit < kSuits; ++suit) {
      best = std::max(best, best_lead(player, suit, deck, lowest_cap, table));
    }
    std::cout << best << '\n';
  }
}
