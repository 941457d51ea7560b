// Prints 10^(10m), the smallest number that is too long.
#include <cstddef>
#include <iostream>
#include <string>

int main() {
  std::size_t n = 0;
  std::size_t m = 0;
  std::cin >> n >> m;
  std::cout << '1' << std::string(10 * m, '0') << '\n';
  while (--n > 0) std::cout << "0\n";
}
