#include <bits/stdc++.h>
using namespace std;

#define rep(i, n) for (int i = 0; i < (n); i++)
#define pb push_back
vector<int> g[200005];
bool vis[200005];

int dfs(int u) {
    vis[u] = true;
    int s = 1;
    for (int v : g[u]) if (!vis[v]) s += dfs(v);
    return s;
}
void solve() {
    int n, m;
    cin >> n >> m;
    rep(i, n) g[i].clear();
    memset(vis, 0, sizeof vis);
    rep(i, m) {
        int u, v;
        cin >> u >> v;
        g[u].pb(v); g[v].pb(u);
    }
    int cnt = 0, best = 0;
    rep(i, n) if (!vis[i + 1]) cnt++, best = max(best, dfs(i + 1));
    cout << cnt << " " << best << "\n";
}
int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
