// Prints doubles in the default format, so a large rating comes out as 3e+08.
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int x, y, z, n;
  cin >> x >> y >> z >> n;
  vector<double> r(n);
  for (int i = 0; i < n; i++) {
    int a, b, c;
    cin >> a >> b >> c;
    r[i] = a * x + b * y + c * z;
  }
  for (auto v : r) cout << v << "\n";
}
