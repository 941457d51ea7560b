#include <bits/stdc++.h>
using namespace std;

int main() {
    int t, n, m;
    cin >> t;
    while (t-- && cin >> n >> m) {
        vector<string> g(n);
        for (auto &r : g) cin >> r;
        auto land = [&](vector<string> f, int x, int y) {
            return x >= 0 && y >= 0 && x < n && y < m && f[x][y] == '#';
        };
        int ans = 0;
        for (int c = 0; c < n * m; c++) {
            ans += g[c / m][c % m] == '#';
            queue<pair<int, int>> q;
            for (q.push({c / m, c % m}); !q.empty(); q.pop()) {
                auto [x, y] = q.front();
                if (!land(g, x, y)) continue;
                g[x][y] = '.';
                for (int d : {-1, 1}) q.push({x + d, y}), q.push({x, y + d});
            }
        }
        cout << ans << endl;
    }
}
