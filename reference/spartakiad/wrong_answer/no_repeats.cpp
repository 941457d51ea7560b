// Drops a rating that equals the one before it.
#include <algorithm>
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
    r[i] = a * x + b * y + c * z;
  }
  r.erase(unique(r.begin(), r.end()), r.end());
  for (auto v : r) cout << v << "\n";
}
