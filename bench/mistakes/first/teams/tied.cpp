#include <bits/stdc++.h>
using namespace std;

typedef long long ll;
const ll MOD = 1000000007;
ll fact[100001] = {1, 1}, ifact[100001] = {1, 1}, r[100001] = {1, 1};
int main() {
    for (int i = 2; i <= 100000; i++) {
        r[i] = MOD - MOD / i * r[MOD % i] % MOD;
        fact[i] = fact[i - 1] * i % MOD;
        ifact[i] = ifact[i - 1] * r[i] % MOD;
    }
    int t, n, k;
    cin >> t;
    while (t--) {
        cin >> n >> k;
        if (k > n) cout << "0\n";
        else cout << fact[n] * ifact[k] % MOD * ifact[n - k] % MOD << "\n";
    }
}
