#include <bits/stdc++.h>
using namespace std;

#define all(x) x.begin(), x.end()
int main() {
    int n, q;
    cin >> n >> q;
    vector<long long> p(n + 1);
    for (int i = 1; i <= n; i++) cin >> p[i], p[i] += p[i - 1];
    vector<pair<int, int>> qs(q);
    for (auto &[l, r] : qs) cin >> l >> r;
    sort(all(qs));
    for (auto [l, r] : qs) {
        cout << p[r] - p[l - 1] << '\n';
    }
}
