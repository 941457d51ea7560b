#include <bits/stdc++.h>
using namespace std;

#define pb push_back
typedef long long ll;
vector<ll> v;
void solve() {
    ll n, k, x, l = 0, r = 1LL << 31;
    cin >> n >> k;
    while (n--) cin >> x, v.pb(x);
    while (l + 1 < r) {
        ll m = (l + r) >> 1, c = 0;
        for (ll y : v) c += y / m;
        if (c >= k) l = m;
        else r = m;
    }
    cout << l << '\n';
}
int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
