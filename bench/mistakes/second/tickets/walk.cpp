#include <bits/stdc++.h>
using namespace std;

#define int long long

void solve() {
    int a, b, k;
    cin >> a >> b >> k;
    int cnt = 0;
    for (int x = a; x <= b; x++) {
        if (x % k == 0) cnt++;
    }
    cout << cnt << endl;
}

signed main() {
    int t;
    cin >> t;
    while (t--) solve();
}
