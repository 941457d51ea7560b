// Accepts exactly the inputs that the statement allows. It leaves the price free to be 0, the remainder free
// to reach the price, and the score parameters free to be negative or out of order.
#include <cstdint>
#include <string>

#include "strict_reader.hpp"

int main() {
  StrictReader input;
  const std::int64_t sports = input.integer("n", 1, INT32_MAX);
  const std::int64_t months = input.integer("m", 1, INT32_MAX);
  input.end_of_line();

  for (std::int64_t month = 1; month <= months; ++month) {
    for (std::int64_t sport = 1; sport <= sports; ++sport) {
      input.integer("the count of sport " + std::to_string(sport), 0, INT32_MAX);
    }
    input.integer("the price", 0, INT32_MAX);
    input.integer("the remainder", 0, INT32_MAX);
    input.end_of_line();
  }

  for (int k = 3; k <= 10; ++k) {
    input.integer("a_" + std::to_string(k), INT32_MIN, INT32_MAX);
    input.end_of_line();
  }
  input.end_of_input();
  return StrictReader::kValid;
}
