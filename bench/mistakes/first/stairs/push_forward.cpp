#include <cstdio>
#define MOD 1000000007
long long f[500020];
char s[500020];

int main() {
    int n, k;
    scanf("%d %d %s", &n, &k, s + 1);
    f[0] = 1;
    for (int i = 0; i < n; i++) {
        if (s[i] == '#') continue;
        f[i] %= MOD;
        for (int j = 1; j <= k; j++) f[i + j] += f[i];
    }
    printf("%lld\n", f[n]);
}
