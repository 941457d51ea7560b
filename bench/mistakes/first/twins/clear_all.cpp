#include <bits/stdc++.h>
using namespace std;

const int N = 1e6 + 5;
long long a[N], b[N];
int cnt[N];
int main() {
    int T, n;
    scanf("%d", &T);
    while (T--) {
        memset(cnt, 0, sizeof cnt);
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%lld", &a[i]), b[i] = a[i];
        sort(b, b + n);
        long long res = 0;
        for (int i = 0; i < n; i++) res += cnt[lower_bound(b, b + n, a[i]) - b]++;
        printf("%lld\n", res);
    }
}
