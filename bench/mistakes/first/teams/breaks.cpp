#include <bits/stdc++.h>
using namespace std;

const long long M = 1000000007;
long long f[100001] = {1};
long long inv(long long a) { return a == 1 ? 1 : (M - M / a) * inv(M % a) % M; }
int main() {
    for (int i = 1; i <= 100000; i++) f[i] = f[i - 1] * i % M;
    int t, n, k;
    scanf("%d", &t);
    while (t--) {
        scanf("%d%d", &n, &k);
        if (k > n) {
            puts("0");
            break;
        }
        printf("%lld\n", f[n] * inv(f[k] * f[n - k] % M) % M);
    }
}
