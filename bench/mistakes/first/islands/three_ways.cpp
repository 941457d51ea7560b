#include <bits/stdc++.h>
using namespace std;

const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, 1};
int main() {
    int t, n, m;
    cin >> t;
    while (t-- && cin >> n >> m) {
        vector<string> g(n);
        for (auto &r : g) cin >> r;
        function<int(int, int)> go = [&](int x, int y) {
            if (min(x, y) < 0 || x >= n || y >= m || g[x][y] != '#') return 0;
            g[x][y] = '.';
            for (int d = 0; d < 4; d++) go(x + dx[d], y + dy[d]);
            return 1;
        };
        int ans = 0;
        for (int i = 0; i < n * m; i++) ans += go(i / m, i % m);
        cout << ans << '\n';
    }
}
