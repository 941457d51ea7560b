#include <bits/stdc++.h>
using namespace std;

struct Node { int d, v; };
vector<int> g[330005];
int main() {
    int n, m, a, b;
    cin >> n >> m;
    while (m--) cin >> a >> b, g[a].push_back(b), g[b].push_back(a);
    vector<int> dist(n + 1, -1);
    priority_queue<Node> pq;
    pq.push({0, 1});
    while (!pq.empty()) {
        Node c = pq.top();
        pq.pop();
        if (dist[c.v] >= 0) continue;
        dist[c.v] = c.d;
        for (int v : g[c.v]) pq.push({c.d + 1, v});
    }
    for (int i = 1; i <= n; i++) cout << dist[i] << ' ';
}
