// Prints the pupil's number before each rating.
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
  for (int i = 0; i < n; i++) cout << i + 1 << " " << r[i] << "\n";
}
