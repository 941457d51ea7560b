// Plays out every way to finish the deal, straight from the statement. Gives up at once on a large input.
#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <functional>
#include <iostream>
#include <numeric>
#include <vector>

namespace {

constexpr int kSuits = 4;
using Cards = std::array<int, kSuits>;

int size_of(const Cards& cards) { return std::accumulate(cards.begin(), cards.end(), 0); }

struct Search {
  std::vector<Cards> hands;
  Cards deck{};
  int hand_size = 0;
  std::vector<int> best;

  // An upper bound on the number of deals.
  double estimate() const {
    double deals = 1;
    for (const Cards& hand : hands) {
      const double missing = hand_size - size_of(hand);
      deals *= (missing + 1) * (missing + 2) * (missing + 3) / 6;
    }
    return deals;
  }

  // A player draws suits in rising order, so that no deal is played twice.
  void deal(int player, int lowest_suit) {
    if (player == std::ssize(hands)) return score();
    if (size_of(hands[player]) == hand_size) return deal(player + 1, 0);
    for (int suit = lowest_suit; suit < kSuits; ++suit) {
      if (deck[suit] == 0) continue;
      --deck[suit];
      ++hands[player][suit];
      deal(player, suit);
      --hands[player][suit];
      ++deck[suit];
    }
  }

  void score() {
    std::vector<int> kept;
    kept.reserve(hands.size());
    for (const Cards& hand : hands) kept.push_back(std::ranges::max(hand));
    const auto winner = std::ranges::max_element(kept) - kept.begin();
    std::ranges::sort(kept, std::greater());
    best[winner] = std::max(best[winner], kept[0] - kept[1]);
  }
};

}  // namespace

int main() {
  int players = 0;
  std::cin >> players;
  assert(players <= 20);
  Search search;
  search.hands.resize(players);
  search.best.resize(players);
  std::int64_t total = 0;
  for (Cards& hand : search.hands) {
    for (int& count : hand) std::cin >> count;
    total += size_of(hand);
  }
  for (int& count : search.deck) std::cin >> count;
  search.hand_size = static_cast<int>((total + size_of(search.deck)) / players);
  assert(search.estimate() <= 1e8);

  search.deal(0, 0);
  for (const int points : search.best) std::cout << points << '\n';
}
