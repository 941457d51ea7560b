#include <bits/stdc++.h>
using namespace std;

const unsigned long long MOD = 1e9 + 7;
int choose(int n, int k) {
    unsigned long long r = 1;
    for (int i = 1; i <= k; i++) r = r * (n - i + 1) / i % MOD;
    return r;
}
int main() {
    int t, n, k;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &n, &k);
        printf("%d\n", choose(n, k));
    }
}
