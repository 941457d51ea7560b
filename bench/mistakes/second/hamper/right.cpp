#include <cstdio>
long long d[100001];
int main() {
    int n, c, w, v;
    scanf("%d %d", &n, &c);
    while (n--) {
        scanf("%d %d", &w, &v);
        for (int j = c; j >= w; j--)
            if (d[j - w] + v > d[j]) d[j] = d[j - w] + v;
    }
    printf("%lld\n", d[c]);
}
