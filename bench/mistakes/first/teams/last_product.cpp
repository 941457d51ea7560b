#include <bits/stdc++.h>
using namespace std;

const int mod = 1e9 + 7;
long long inverse(long long a) { return a < 2 ? 1 : (mod - mod / a) * inverse(mod % a) % mod; }
int main() {
    vector<long long> f(100001, 1);
    for (int i = 2; i <= 100000; i++) f[i] = f[i - 1] * i % mod;
    int t;
    cin >> t;
    while (t--) {
        int n, k;
        cin >> n >> k;
        long long ans = 0;
        if (k <= n) ans = f[n] * inverse(f[k] * f[n - k] % mod);
        cout << ans << '\n';
    }
}
