#include <cstdio>
int a[60005];
int main() {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        long long k, lo = 0, hi = 2000000001;
        scanf("%d %lld", &n, &k);
        for (int i = 0; i < n; i++) scanf("%d", a + i);
        while (hi - lo > 1) {
            long long c = 0;
            int m = (lo + hi) / 2;
            for (int i = 0; i < n; i++) c += a[i] / m;
            (c >= k ? lo : hi) = m;
        }
        printf("%lld\n", lo);
    }
}
