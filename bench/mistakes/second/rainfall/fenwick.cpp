#include <bits/stdc++.h>
using namespace std;

struct BIT {
    vector<long long> t;
    BIT(int n) : t(n + 1) {}
    void add(int i, int v) {
        for (; i < (int)t.size(); i += i & -i) t[i] += v;
    }
    long long get(int i) {
        int s = 0;
        for (; i > 0; i -= i & -i) s += t[i];
        return s;
    }
};

int main() {
    int n, q;
    scanf("%d%d", &n, &q);
    BIT b(n);
    for (int i = 1, x; i <= n; i++) {
        scanf("%d", &x);
        b.add(i, x);
    }
    for (int l, r; q--;) {
        scanf("%d%d", &l, &r);
        printf("%lld\n", b.get(r) - b.get(l - 1));
    }
}
