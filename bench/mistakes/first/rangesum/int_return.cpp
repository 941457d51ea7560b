#include <bits/stdc++.h>
using namespace std;

long long bit[200005];
int n, q;
void add(int i, int v) {
    for (; i <= n; i += i & -i) bit[i] += v;
}
int query(int i) {
    long long s = 0;
    for (; i > 0; i -= i & -i) s += bit[i];
    return s;
}
int main() {
    scanf("%d %d", &n, &q);
    for (int i = 1, x; i <= n; i++) {
        scanf("%d", &x);
        add(i, x);
    }
    for (int l, r; q--;) {
        scanf("%d %d", &l, &r);
        cout << query(r) - query(l - 1) << "\n";
    }
}
