// Swaps the weights of push-ups and squats.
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
    r[i] = a * x + b * z + c * y;
  }
  for (auto v : r) cout << v << "\n";
}
