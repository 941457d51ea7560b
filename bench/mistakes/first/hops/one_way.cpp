#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    vector<vector<int>> adj(n);
    for (int i = 0, u, v; i < m; i++) {
        cin >> u >> v;
        adj[u - 1].push_back(v - 1);
    }
    vector<int> d(n, -1), order{0};
    d[0] = 0;
    for (size_t i = 0; i < order.size(); i++)
        for (int v : adj[order[i]])
            if (d[v] == -1) d[v] = d[order[i]] + 1, order.push_back(v);
    for (int x : d) cout << x << ' ';
}
