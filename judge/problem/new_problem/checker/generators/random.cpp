// Prints a random input, for generators.yaml and `judge stress`. The first argument is the seed.
#include <cstdlib>
#include <iostream>
#include <random>

int main(int argc, char** argv) {
  std::mt19937 random(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0);
  std::cout << 2 + random() % 1000 << '\n';
}
