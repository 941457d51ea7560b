#include <cstdio>
const int B = 256;
int a[150300], block[600];

int main() {
    int n, q;
    scanf("%d %d", &n, &q);
    for (int i = 0; i < n; i++) {
        scanf("%d", &a[i]);
        block[i / B] += a[i];
    }
    while (q--) {
        int l, r;
        scanf("%d %d", &l, &r);
        long long total = 0;
        for (int i = l - 1; i < r;) {
            if (i % B == 0 && i + B - 1 <= r) {
                total += block[i / B];
                i += B;
            } else total += a[i++];
        }
        printf("%lld\n", total);
    }
}
