#include <bits/stdc++.h>
using namespace std;

#define ll long long
void solve() {
    int n;
    cin >> n;
    unordered_map<ll, int> seen;
    ll ans = 0;
    for (int i = 0; i < n; i++) {
        ll x;
        cin >> x;
        ans += seen[x]++;
    }
    cout << ans << "\n";
}
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) solve();
}
