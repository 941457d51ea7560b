#include <bits/stdc++.h>
using namespace std;

struct P { int x, y; };
double dist(P a, P b) {
    int dx = a.x - b.x, dy = a.y - b.y;
    return sqrt(dx * dx + dy * dy);
}
int main() {
    int n;
    cin >> n;
    vector<P> v(n);
    for (P &p : v) cin >> p.x >> p.y;
    double ans = dist(v[0], v.back());
    for (int i = 1; i < n; i++) ans += dist(v[i], v[i - 1]);
    cout << fixed << setprecision(9) << ans << '\n';
}
