// Prints only the ratings of the best three pupils.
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
  sort(r.rbegin(), r.rend());
  r.resize(3);
  for (auto v : r) cout << v << "\n";
}
