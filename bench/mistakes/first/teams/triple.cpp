#include <bits/stdc++.h>
using namespace std;

const long long M = 1e9 + 7;
long long F[100001] = {1};
long long pw(long long b, int e) { return e ? pw(b * b % M, e / 2) * (e & 1 ? b : 1) % M : 1; }
long long C(int n, int k) {
    if (k > n) return 0;
    return F[n] * pw(F[k], M - 2) * pw(F[n - k], M - 2) % M;
}
int main() {
    for (int i = 1; i <= 100000; i++) F[i] = F[i - 1] * i % M;
    int t, n, k;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &n, &k);
        printf("%lld\n", C(n, k));
    }
}
