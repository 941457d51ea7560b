// Exits with 42 if standard input is a valid test, and with 43 if not.
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

int main() {
  constexpr long long bound = 1'000'000'000;
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  long long a = 0;
  long long b = 0;
  std::istringstream(text) >> a >> b;
  if (text != std::to_string(a) + " " + std::to_string(b) + "\n") {
    std::cerr << "expected one line with two integers\n";
    return 43;
  }
  if (a < -bound || a > bound || b < -bound || b > bound) {
    std::cerr << "a number is out of range\n";
    return 43;
  }
  return 42;
}
