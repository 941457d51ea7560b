#include <bits/stdc++.h>
using namespace std;

#define ROF(i, a, b) for (int i = (a); i >= (b); --i)
long long f[100010];
int n, m;
int main() {
    scanf("%d%d", &n, &m);
    ROF(i, n, 1) {
        int w, v;
        scanf("%d%d", &w, &v);
        ROF(j, m, w) f[j] = max(f[j], f[j - w] + v);
    }
    printf("%d\n", f[m]);
    return 0;
}
