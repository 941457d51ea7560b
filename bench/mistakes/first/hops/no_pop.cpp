#include <bits/stdc++.h>
using namespace std;

vector<int> g[330005];
int d[330005];
int main() {
    int n, m, a, b;
    cin >> n >> m;
    while (m--) cin >> a >> b, g[a].push_back(b), g[b].push_back(a);
    queue<int> q;
    q.push(1);
    d[1] = 1;
    while (!q.empty()) {
        int u = q.front();
        for (int v : g[u])
            if (!d[v]) {
                d[v] = d[u] + 1;
                q.push(v);
            }
    }
    for (int i = 1; i <= n; i++) cout << d[i] - 1 << ' ';
}
