// Counts the points one at a time, up to 3e11 steps.
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int x, y, z, n;
  cin >> x >> y >> z >> n;
  vector<int> r(n);
  for (int i = 0; i < n; i++) {
    int a, b, c;
    cin >> a >> b >> c;
    volatile int points = 0;  // volatile, or the compiler turns the loop into a multiplication
    while (points < a * x + b * y + c * z) points = points + 1;
    r[i] = points;
  }
  for (auto v : r) cout << v << "\n";
}
