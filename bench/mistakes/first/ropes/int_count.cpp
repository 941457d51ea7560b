#include <bits/stdc++.h>
using namespace std;

int n, a[60005];
long long k;
bool ok(long long len) {
    int cnt = 0;
    for (int i = 0; i < n; i++) cnt += a[i] / len;
    return cnt >= k;
}
int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> k;
        for (int i = 0; i < n; i++) cin >> a[i];
        long long ans = 0;
        for (int b = 30; b >= 0; b--)
            if (ok(ans + (1LL << b))) ans += 1LL << b;
        cout << ans << '\n';
    }
}
