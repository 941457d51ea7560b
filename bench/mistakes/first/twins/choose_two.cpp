#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        map<long long, int> m;
        for (long long x; n--;) cin >> x, m[x]++;
        long long total = 0;
        for (auto [v, c] : m) total += c * (c - 1) / 2;
        cout << total << '\n';
    }
}
