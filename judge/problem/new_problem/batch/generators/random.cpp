// Prints a random input, for generators.yaml and `judge stress`. The first argument is the seed.
#include <cstdio>
#include <cstdlib>
#include <random>

int main(int argc, char** argv) {
  std::mt19937 random(argc > 1 ? std::strtoul(argv[1], nullptr, 10) : 0);
  const auto number = [&] { return static_cast<long long>(random() % 200'001) - 100'000; };
  const long long a = number();
  std::printf("%lld %lld\n", a, number());
}
