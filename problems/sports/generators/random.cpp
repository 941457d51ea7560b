// Prints a small random input: random SEED
//
// Unlike the ten tests, it also has prices of 0 and remainders that are not less than the price.
#include <cstdint>
#include <iostream>
#include <string>

#include "random.hpp"

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "usage: random SEED\n";
    return 1;
  }
  Random random(std::stoull(argv[1]));
  const std::int64_t sports = random.between(1, 3);
  const std::int64_t months = random.between(1, 10);
  std::cout << sports << ' ' << months << '\n';
  for (std::int64_t month = 0; month < months; ++month) {
    for (std::int64_t sport = 0; sport < sports; ++sport) std::cout << random.between(0, 6) << ' ';
    const std::int64_t price = random.between(0, 12);
    const bool reduced = price > 0 && random.chance(4, 5);
    const std::int64_t remainder = random.between(0, reduced ? price - 1 : 30);
    std::cout << price << ' ' << remainder << '\n';
  }
  for (int k = 3; k <= 10; ++k) std::cout << (10 - k) * months / 8 << '\n';
}
