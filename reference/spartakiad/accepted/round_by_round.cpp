// Reads all the results, then adds up the ratings one round at a time, in 64 bits.
#include <array>
#include <cstdint>
#include <iostream>
#include <vector>

int main() {
  constexpr int kRounds = 3;
  using PerRound = std::array<std::int64_t, kRounds>;

  PerRound weights{};
  for (std::int64_t& weight : weights) std::cin >> weight;
  int pupils = 0;
  std::cin >> pupils;
  std::vector<PerRound> results(pupils);
  for (PerRound& pupil : results) {
    for (std::int64_t& result : pupil) std::cin >> result;
  }

  std::vector<std::int64_t> ratings(pupils);
  for (int round = 0; round < kRounds; ++round) {
    for (int pupil = 0; pupil < pupils; ++pupil) ratings[pupil] += results[pupil][round] * weights[round];
  }
  for (const std::int64_t rating : ratings) std::cout << rating << '\n';
}
