#include <cmath>
#include <cstdio>
#define EPS 1e-9
int n, k, a[100005];

bool check(double x) {
    double pieces = 0;
    for (int i = 0; i < n; i++) pieces += floor(a[i] / x);
    return pieces >= k;
}
int main() {
    scanf("%d%d", &n, &k);
    for (int i = 0; i < n; i++) scanf("%d", a + i);
    double lo = 0, hi = 1e9;
    while (hi - lo > EPS) {
        double mid = (lo + hi) / 2;
        if (check(mid)) lo = mid;
        else hi = mid;
    }
    printf("%.8f\n", lo);
}
