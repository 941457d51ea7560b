// Keeps the ratings in float, which is exact only up to 2^24.
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int x, y, z, n;
  cin >> x >> y >> z >> n;
  vector<float> r(n);
  for (int i = 0; i < n; i++) {
    int a, b, c;
    cin >> a >> b >> c;
    r[i] = a * x + b * y + c * z;
  }
  for (auto v : r) cout << (int)v << "\n";
}
