#include <cstdio>
int len[100005];

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", &len[i]);
    double l = 0, r = 1e9;
    for (int step = 0; step < 70; step++) {
        double m = (l + r) / 2;
        long long cnt = 0;
        for (int i = 0; i < n; i++) cnt += (long long)(len[i] / m);
        if (cnt > k) l = m;
        else r = m;
    }
    printf("%lf\n", l);
}
