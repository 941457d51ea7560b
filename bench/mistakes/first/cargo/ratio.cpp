#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, W;
    cin >> n >> W;
    vector<array<long long, 2>> a(n);
    for (auto &x : a) cin >> x[0] >> x[1];
    sort(a.begin(), a.end(), [](auto p, auto q) { return p[1] * q[0] > q[1] * p[0]; });
    int total = 0;
    for (auto [w, v] : a) {
        if (w > W) break;
        W -= w;
        total += v;
    }
    cout << total << '\n';
}
