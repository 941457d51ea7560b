#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, m, a, b;
    cin >> n >> m;
    vector<vector<char>> e(n + 1, vector<char>(n + 1, 0));
    while (m--) {
        cin >> a >> b;
        e[a][b] = e[b][a] = 1;
    }
    vector<int> d(n + 1, -1);
    queue<int> q;
    d[1] = 0;
    for (q.push(1); !q.empty(); q.pop())
        for (int v = 1; v <= n; v++)
            if (e[q.front()][v] && d[v] < 0) d[v] = d[q.front()] + 1, q.push(v);
    for (int i = 1; i <= n; i++) cout << d[i] << " ";
}
