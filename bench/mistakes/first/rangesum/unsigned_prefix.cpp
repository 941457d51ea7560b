#include <bits/stdc++.h>
using namespace std;

using u64 = unsigned long long;
int main() {
    int n, q;
    cin >> n >> q;
    vector<u64> p(n + 1, ~0ULL);
    for (int i = 1; i <= n; i++) {
        u64 x;
        cin >> x;
        p[i] = p[i - 1] + x;
    }
    while (q--) {
        int l, r;
        cin >> l >> r;
        cout << p[r] - p[l] << '\n';
    }
}
