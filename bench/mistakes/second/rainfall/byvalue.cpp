#include <bits/stdc++.h>
using namespace std;

typedef long long ll;
typedef vector<ll> vll;

ll query(vll pre, int l, int r) {
    if (l > r) swap(l, r);
    return pre[r] - pre[l - 1];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(0);
    int n, q;
    cin >> n >> q;
    vll a(n), pre(n + 1);
    for (auto &x : a) cin >> x;
    partial_sum(a.begin(), a.end(), pre.begin() + 1);
    while (q--) {
        int l, r;
        cin >> l >> r;
        cout << query(pre, l, r) << '\n';
    }
}
