#include <bits/stdc++.h>
using namespace std;

typedef complex<double> pt;
int main() {
    int n;
    cin >> n;
    vector<pt> p;
    for (int i = 0; i < n; i++) {
        double x, y;
        cin >> x >> y;
        p.emplace_back(x, y);
    }
    double len = 0;
    for (int i = 0; i < n; i++) len += abs(p[i] - p[(i + 1) % n]);
    cout << len << endl;
}
