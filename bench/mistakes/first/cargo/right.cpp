#include <cstdio>
long long d[100005];
int main() {
    int n, W, w, v;
    scanf("%d %d", &n, &W);
    while (n--) {
        scanf("%d %d", &w, &v);
        for (int j = W; j >= w; j--) d[j] = d[j] > d[j - w] + v ? d[j] : d[j - w] + v;
    }
    printf("%lld\n", d[W]);
}
