#include <bits/stdc++.h>
using namespace std;

typedef long long ll;

ll get(vector<ll> pre, int i) {
    return i < 0 ? 0 : pre[i];
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    cin >> n >> q;
    vector<ll> pre(n);
    for (auto &x : pre) cin >> x;
    partial_sum(pre.begin(), pre.end(), pre.begin());
    while (q--) {
        int l, r;
        cin >> l >> r;
        cout << get(pre, r - 1) - get(pre, l - 2) << '\n';
    }
}
