#include <bits/stdc++.h>
using namespace std;

#define fi first
#define se second
const int N = 105;
string g[N];
int dist[N][N], dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> g[i];
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> q;
    q.push({0, 0});
    dist[0][0] = 0;
    while (q.size()) {
        auto p = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int x = p.fi + dx[k], y = p.se + dy[k];
            if (x < 0 || y < 0 || x >= n || y >= m) continue;
            if (g[x][y] == '#' || dist[x][y] != -1) continue;
            dist[x][y] = dist[p.fi][p.se] + 1;
            q.push({x, y});
        }
    }
    cout << dist[n - 1][m - 1] << endl;
}
