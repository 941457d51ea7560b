// Checks the format and limits of a four-suits input, and that its deal can be finished.
#include <cstdint>
#include <string>
#include <vector>

#include "strict_reader.hpp"

namespace {

constexpr int kSuits = 4;
constexpr int kMaxPlayers = 50'000;
constexpr int kMaxCount = 1'000'000;

// Reads a line with a count for each suit, and returns their sum.
std::int64_t read_cards(StrictReader& input, const std::string& name) {
  std::int64_t cards = 0;
  for (int suit = 1; suit <= kSuits; ++suit) {
    cards += input.integer(name + "[" + std::to_string(suit) + "]", 0, kMaxCount);
  }
  input.end_of_line();
  return cards;
}

}  // namespace

int main() {
  using std::to_string;

  StrictReader input;
  const std::int64_t players = input.integer("n", 2, kMaxPlayers);
  input.end_of_line();

  std::vector<std::int64_t> held;
  std::int64_t total = 0;
  for (int player = 1; player <= players; ++player) {
    held.push_back(read_cards(input, "a[" + to_string(player) + "]"));
    total += held.back();
  }
  total += read_cards(input, "b");
  input.end_of_input();

  if (total % players != 0) {
    StrictReader::fail_at(players + 2,
                          "the hands and the deck have " + to_string(total) +
                              " cards in all, but that must be a multiple of n = " + to_string(players));
  }
  const std::int64_t hand_size = total / players;
  for (int player = 1; player <= players; ++player) {
    if (held[player - 1] > hand_size) {
      StrictReader::fail_at(player + 1, "player " + to_string(player) + " already holds " +
                                            to_string(held[player - 1]) +
                                            " cards, but every hand must end with " + to_string(hand_size));
    }
  }
  return StrictReader::kValid;
}
