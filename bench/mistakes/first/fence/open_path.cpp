#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<pair<double, double>> p(n);
    for (auto &[x, y] : p) cin >> x >> y;
    auto side = [&](int i, int j) {
        return hypot(p[i].first - p[j].first, p[i].second - p[j].second);
    };
    double ans = 0;
    for (int i = 0; i + 1 < n; i++)
        ans += side(i, i + 1);
    printf("%.4f\n", ans);
}
