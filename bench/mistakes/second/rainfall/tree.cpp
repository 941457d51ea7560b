#include <iostream>
using namespace std;
#define lsb(x) ((x) & -(x))
long long aib[150005];
int n, q;

void update(int p, int v) {
    while (p <= n) {
        aib[p] += v;
        p += lsb(p);
    }
}
long long sum(int p) {
    return p <= 0 ? 0 : aib[p] + sum(p - lsb(p));
}
int main() {
    cin >> n >> q;
    for (int i = 0; i < n; i++) {
        int x;
        cin >> x;
        update(i, x);
    }
    while (q--) {
        int l, r;
        cin >> l >> r;
        cout << sum(r) - sum(l - 1) << "\n";
    }
}
