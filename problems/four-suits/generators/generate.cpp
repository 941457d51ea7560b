// Prints a four-suits input from KEY=VALUE arguments.
//
//   n        the number of players
//   hand     the size of every hand after the deal
//   deck     the four counts b, with commas between them
//   short    how many players still miss cards (default: all)
//   shares   how they share the deck: equal, random (the default), skewed or stairs
//   suits    the suits that the hands are made of (default: 1234)
//   spread   how far a suit in a hand may be from an even share (default: 0)
//   wild     how many hands ignore `spread` (default: 0)
//   order    shuffled (the default), or rising or falling by the longest suit
//   seed     (default: 1)
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "deal.hpp"
#include "random.hpp"

namespace {

using Options = std::map<std::string, std::string>;

Options parse_options(const std::vector<std::string>& arguments) {
  Options options{
      {"n", "2"},        {"hand", "0"},   {"deck", "0,0,0,0"}, {"short", "all"},      {"shares", "random"},
      {"suits", "1234"}, {"spread", "0"}, {"wild", "0"},       {"order", "shuffled"}, {"seed", "1"}};
  for (const std::string& argument : arguments) {
    const auto equals = argument.find('=');
    const auto option = options.find(argument.substr(0, equals));
    if (option == options.end()) throw std::invalid_argument("unknown option " + argument);
    option->second = argument.substr(equals + 1);
  }
  if (options["short"] == "all") options["short"] = options["n"];
  return options;
}

Cards parse_deck(std::string text) {
  std::ranges::replace(text, ',', ' ');
  std::istringstream counts(text);
  Cards deck{};
  for (std::int64_t& count : deck) counts >> count;
  return deck;
}

std::int64_t share_weight(Random& random, const std::string& shares, int player) {
  if (shares == "equal") return 1;
  if (shares == "random") return random.between(1, 1000);
  if (shares == "skewed") return 1'000'000 / random.between(1, 1000);
  if (shares == "stairs") return player + 1;
  throw std::invalid_argument("unknown shares " + shares);
}

}  // namespace

int main(int argc, char** argv) {
  const Options options = parse_options({argv + 1, argv + argc});
  const auto number = [&](const std::string& key) -> std::int64_t { return std::stoll(options.at(key)); };
  Random random(number("seed"));
  const std::int64_t hand_size = number("hand");
  const Cards deck = parse_deck(options.at("deck"));
  std::vector<int> suits;
  for (const char digit : options.at("suits")) suits.push_back(digit - '1');

  std::vector<std::int64_t> weights(number("short"));
  for (int player = 0; player < std::ssize(weights); ++player) {
    weights[player] = share_weight(random, options.at("shares"), player);
  }
  std::vector<std::int64_t> missing = split(size_of(deck), weights, hand_size);
  missing.resize(number("n"));

  std::vector<Cards> hands;
  for (const std::int64_t count : missing) {
    const std::int64_t spread = std::ssize(hands) < number("wild") ? kMaxCount : number("spread");
    hands.push_back(random_cards(random, hand_size - count, suits, spread));
  }
  random.shuffle(hands);
  if (options.at("order") != "shuffled") {
    std::ranges::stable_sort(hands, {}, [](const Cards& hand) { return std::ranges::max(hand); });
  }
  if (options.at("order") == "falling") std::ranges::reverse(hands);

  std::ios::sync_with_stdio(false);
  print_input(hands, deck);
}
