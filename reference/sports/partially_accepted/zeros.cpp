// The least effort that is legal: every sport is worth nothing.
#include <iostream>

int main() {
  int n = 0;
  std::cin >> n;
  while (n-- > 0) std::cout << "0\n";
}
