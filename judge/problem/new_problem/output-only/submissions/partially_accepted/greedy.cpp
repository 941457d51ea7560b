// Always takes the largest square, which is valid but not always best.
#include <cmath>
#include <iostream>
#include <vector>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> roots;
  for (; n > 0; n -= roots.back() * roots.back()) roots.push_back(static_cast<int>(std::sqrt(n)));
  std::cout << roots.size() << '\n';
  for (const int root : roots) std::cout << root << '\n';
}
