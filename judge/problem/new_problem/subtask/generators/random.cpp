// Prints a random input, for generators.yaml and `judge stress`. The first argument is the seed.
// The second, if any, is the group's bound on n.
#include <cstdlib>
#include <iostream>
#include <random>

int main(int argc, char** argv) {
  std::mt19937 random(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0);
  const unsigned long bound = argc > 2 ? std::strtoul(argv[2], nullptr, 10) : 100'000;
  std::cout << 1 + random() % bound << '\n';
}
