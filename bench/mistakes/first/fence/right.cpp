#include <cmath>
#include <cstdio>
int x[100005], y[100005];
int main() {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d %d", x + i, y + i);
    double s = 0;
    for (int i = 0; i < n; i++) s += hypot(x[i] - x[(i + 1) % n], y[i] - y[(i + 1) % n]);
    printf("%.9f\n", s);
}
