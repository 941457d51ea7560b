#include <cstdio>
long long p[150001];
int main() {
    int n, q, l, r;
    scanf("%d %d", &n, &q);
    for (int i = 1; i <= n; i++) scanf("%lld", p + i), p[i] += p[i - 1];
    while (q--) scanf("%d %d", &l, &r), printf("%lld\n", p[r] - p[l - 1]);
}
