#include <bits/stdc++.h>
using namespace std;

const long long M = 1e9 + 7;
long long f[100002], g[100002];
long long inv(long long a) { return a == 1 ? 1 : (M - M / a) * inv(M % a) % M; }
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    f[0] = 1;
    for (int i = 1; i <= 100000; i++) f[i] = f[i - 1] * i % M;
    g[100000] = inv(f[100000]);
    for (int i = 100000; i; i--) g[i - 1] = g[i] * i % M;
    int t, n, k;
    cin >> t;
    while (t--) {
        cin >> n >> k;
        cout << (k > n ? 0 : f[n] * g[k] % M * g[n - k] % M) << endl;
    }
}
