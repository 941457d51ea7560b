#include <iostream>
#include <vector>

int main() {
  int n = 0;
  std::cin >> n;
  std::vector<int> count(n + 1, n + 1);
  std::vector<int> last(n + 1);
  count[0] = 0;
  for (int sum = 1; sum <= n; ++sum) {
    for (int root = 1; root * root <= sum; ++root) {
      if (count[sum - root * root] + 1 >= count[sum]) continue;
      count[sum] = count[sum - root * root] + 1;
      last[sum] = root;
    }
  }
  std::cout << count[n] << '\n';
  for (; n > 0; n -= last[n] * last[n]) std::cout << last[n] << '\n';
}
