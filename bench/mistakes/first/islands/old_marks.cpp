#include <bits/stdc++.h>
using namespace std;

int n, m;
string g[1705];
bool vis[1705][1705];
void dfs(int x, int y) {
    if (x < 0 || y < 0 || x >= n || y >= m || vis[x][y] || g[x][y] != '#') return;
    vis[x][y] = true;
    dfs(x + 1, y), dfs(x - 1, y), dfs(x, y + 1), dfs(x, y - 1);
}
int main() {
    int t;
    cin >> t;
    while (t--) {
        cin >> n >> m;
        for (int i = 0; i < n; i++) cin >> g[i];
        int ans = 0;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                if (g[i][j] == '#' && !vis[i][j]) ans++, dfs(i, j);
        cout << ans << "\n";
    }
}
