#include <bits/stdc++.h>
using namespace std;

#define int long long
const int p = 1e9 + 7;
int fac(int n) {
    int r = 1;
    for (int i = 2; i <= n; i++) r = r * i % p;
    return r;
}
int inv(int a) { return a == 1 ? 1 : (p - p / a) * inv(p % a) % p; }
signed main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t, n, k;
    cin >> t;
    while (t--) {
        cin >> n >> k;
        cout << (k > n ? 0 : fac(n) * inv(fac(k) * fac(n - k) % p) % p) << '\n';
    }
}
