#include <algorithm>
#include <cstdio>
long long a[300005];
int main() {
    int t, n;
    scanf("%d", &t);
    while (t--) {
        scanf("%d", &n);
        for (int i = 0; i < n; i++) scanf("%lld", a + i);
        std::sort(a, a + n);
        long long s = 0, run = 0;
        for (int i = 1; i < n; i++) s += run = a[i] == a[i - 1] ? run + 1 : 0;
        printf("%lld\n", s);
    }
}
