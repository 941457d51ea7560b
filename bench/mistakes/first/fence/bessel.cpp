#include <bits/stdc++.h>
using namespace std;

double x1, y1, x2, y2, sx, sy;
int main() {
    int n;
    cin >> n >> sx >> sy;
    x1 = sx, y1 = sy;
    double ans = 0;
    while (--n) {
        cin >> x2 >> y2;
        ans += hypot(x2 - x1, y2 - y1);
        x1 = x2, y1 = y2;
    }
    printf("%.9f\n", ans + hypot(x1 - sx, y1 - sy));
}
