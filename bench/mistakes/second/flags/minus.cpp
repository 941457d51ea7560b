#include <bits/stdc++.h>
using namespace std;

#define int long long
const int MOD = 1e9 + 7;

int32_t main() {
    int n, k;
    cin >> n >> k;
    int all = k, good = k, sa = 0, sg = 0;
    for (int i = 1; i <= n; i++) {
        sa = (sa + all) % MOD;
        sg = (sg + good) % MOD;
        all = all * k % MOD;
        good = good * (k - 1) % MOD;
    }
    cout << (sa - sg) % MOD << endl;
}
