// Prints a small random spartakiad input from the seed in its only argument.
#include "random.hpp"

#include <cstdint>
#include <iostream>
#include <string>

int main(int argc, char** argv) {
  if (argc != 2) {
    std::cerr << "Usage: random SEED\n";
    return 2;
  }
  Random random(std::stoull(argv[1]));
  const int largest = random.pick({1, 2, 5, 100, 10'000, 10'000});
  const std::int64_t pupils = random.chance(1, 50) ? 1000 : random.any_magnitude(3, 12);
  const auto print_three = [&] {
    for (const char separator : {' ', ' ', '\n'}) {
      std::cout << (random.chance(1, 8) ? largest : random.between(1, largest)) << separator;
    }
  };

  print_three();
  std::cout << pupils << '\n';
  for (int pupil = 0; pupil < pupils; ++pupil) print_three();
}
