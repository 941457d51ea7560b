// 32 bits are enough only for the first subtask.
#include <iostream>

int main() {
  unsigned n = 0;
  std::cin >> n;
  std::cout << n * (n + 1) / 2 << '\n';
}
