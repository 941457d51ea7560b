#include <bits/stdc++.h>
using namespace std;

long long t[200005];
int n, q;
void upd(int i, int v) {
    while (i <= n) {
        t[i] += v;
        i += i & -i;
    }
}
long long sum(int i) { return i > 0 ? t[i] + sum(i & (i - 1)) : 0; }
int main() {
    cin >> n >> q;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        upd(i, x);
    }
    while (q--) {
        int l, r;
        cin >> l >> r;
        cout << sum(r) - sum(l - 1) << endl;
    }
}
