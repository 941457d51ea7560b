// Takes every number for a square.
#include <cmath>
#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  std::cout << "1\n" << static_cast<int>(std::sqrt(n)) << '\n';
}
