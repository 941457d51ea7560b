#include <bits/stdc++.h>
using namespace std;

#define all(x) x.begin(), x.end()
using pll = pair<long long, long long>;

int main() {
    long long n, cap, ans = 0;
    cin >> n >> cap;
    vector<pll> a(n);
    for (auto &[w, v] : a) cin >> w >> v;
    sort(all(a), [](pll x, pll y) {
        return x.second * y.first > y.second * x.first;
    });
    for (auto [w, v] : a) {
        if (w <= cap) cap -= w, ans += v;
    }
    cout << ans << "\n";
}
