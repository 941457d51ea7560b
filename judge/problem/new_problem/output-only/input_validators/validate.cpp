// Exits with 42 if standard input is a valid test, and with 43 if not.
#include <iostream>
#include <iterator>
#include <sstream>
#include <string>

int main() {
  constexpr long long bound = 100'000;
  const std::string text(std::istreambuf_iterator<char>(std::cin), {});
  long long n = 0;
  std::istringstream(text) >> n;
  if (text != std::to_string(n) + "\n") {
    std::cerr << "expected one line with one integer\n";
    return 43;
  }
  if (n < 1 || n > bound) {
    std::cerr << "n is out of range\n";
    return 43;
  }
  return 42;
}
