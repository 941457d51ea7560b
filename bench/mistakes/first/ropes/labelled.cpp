#include <bits/stdc++.h>
using namespace std;

long long a[60005], k;
int main() {
    int T, n;
    scanf("%d", &T);
    for (int tc = 1; tc <= T; tc++) {
        scanf("%d %lld", &n, &k);
        for (int i = 0; i < n; i++) scanf("%lld", a + i);
        long long l = 1, r = 2e9;
        while (l <= r) {
            long long m = (l + r) / 2, c = 0;
            for (int i = 0; i < n; i++) c += a[i] / m;
            c >= k ? l = m + 1 : r = m - 1;
        }
        printf("Case %d: %lld\n", tc, r);
    }
}
