// Numbers the pupils from 1 in an array of 1000, so pupil 1000 is out of range.
#include <iostream>
#include <vector>
using namespace std;

int main() {
  int x, y, z, n;
  cin >> x >> y >> z >> n;
  vector<int> r(1000);
  for (int i = 1; i <= n; i++) {
    int a, b, c;
    cin >> a >> b >> c;
    r.at(i) = a * x + b * y + c * z;
  }
  for (int i = 1; i <= n; i++) cout << r.at(i) << "\n";
}
