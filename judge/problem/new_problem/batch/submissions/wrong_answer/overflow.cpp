// The product does not fit in 32 bits.
#include <iostream>

int main() {
  int a = 0;
  int b = 0;
  std::cin >> a >> b;
  std::cout << a * b << '\n';
}
