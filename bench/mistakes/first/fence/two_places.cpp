#include <math.h>
#include <stdio.h>
double x[100005], y[100005];

int main() {
    int n;
    double res = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%lf %lf", &x[i], &y[i]);
    x[n] = x[0];
    y[n] = y[0];
    for (int i = 1; i <= n; i++)
        res += sqrt(pow(x[i] - x[i - 1], 2) + pow(y[i] - y[i - 1], 2));
    printf("%.2lf\n", res);
}
