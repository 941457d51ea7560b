// Prints a spartakiad input with the given weights and N pupils, whose results are from LOW to HIGH.
// ORDER is shuffled, or rising or falling by rating.
#include <algorithm>
#include <array>
#include <cstdint>
#include <iostream>
#include <numeric>
#include <string>
#include <vector>

#include "random.hpp"

namespace {

using Triple = std::array<std::int64_t, 3>;

void print(const Triple& values) { std::cout << values[0] << ' ' << values[1] << ' ' << values[2] << '\n'; }

}  // namespace

int main(int argc, char** argv) {
  if (argc != 9) {
    std::cerr << "Usage: generate X Y Z N LOW HIGH ORDER SEED\n";
    return 2;
  }
  const Triple weights{std::stoi(argv[1]), std::stoi(argv[2]), std::stoi(argv[3])};
  std::vector<Triple> pupils(std::stoi(argv[4]));
  const int low = std::stoi(argv[5]);
  const int high = std::stoi(argv[6]);
  const std::string order = argv[7];
  Random random(std::stoull(argv[8]));

  for (Triple& pupil : pupils) {
    for (std::int64_t& result : pupil) result = random.between(low, high);
  }
  const auto rating = [&](const Triple& pupil) {
    return std::inner_product(pupil.begin(), pupil.end(), weights.begin(), std::int64_t{0});
  };
  if (order != "shuffled") std::ranges::stable_sort(pupils, {}, rating);
  if (order == "falling") std::ranges::reverse(pupils);

  print(weights);
  std::cout << pupils.size() << '\n';
  std::ranges::for_each(pupils, print);
}
