#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  int divisor = 2;
  while (divisor * divisor <= n && n % divisor != 0) ++divisor;
  std::cout << (divisor * divisor <= n ? divisor : -1) << '\n';
}
