#include <cstdio>
int main() {
    long long t, a, b, k;
    scanf("%lld", &t);
    while (t--) scanf("%lld %lld %lld", &a, &b, &k), printf("%lld\n", b / k - (a - 1) / k);
}
