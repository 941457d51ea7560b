#include <cstdio>
int a[100000];
int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    double lo = 0, hi = 2e9;
    for (int it = 0; it < 70; it++) {
        double m = (lo + hi) / 2;
        long long c = 0;
        for (int i = 0; i < n && c < k; i++) c += (long long)(a[i] / m);
        (c >= k ? lo : hi) = m;
    }
    printf("%.9f\n", lo);
}
