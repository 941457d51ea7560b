#include <cstdio>
int main() {
    const long long M = 1000000007;
    long long n, k, s = 0;
    scanf("%lld %lld", &n, &k);
    for (long long a = k, b = k; n--; a = a * k % M, b = b * (k - 1) % M) s = (s + a - b + M) % M;
    printf("%lld\n", s);
}
