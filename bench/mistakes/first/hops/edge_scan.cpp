#include <bits/stdc++.h>
using namespace std;

int other(pair<int, int> e, int u) { return e.first + e.second - u; }
int main() {
    int n, m;
    cin >> n >> m;
    vector<pair<int, int>> es(m);
    for (auto &e : es) cin >> e.first >> e.second;
    vector<int> d(n + 1, -1);
    deque<int> q{1};
    d[1] = 0;
    while (!q.empty()) {
        int u = q.front();
        q.erase(q.begin());
        for (auto &e : es) {
            if (e.first != u && e.second != u) continue;
            int v = other(e, u);
            if (d[v] < 0) d[v] = d[u] + 1, q.push_back(v);
        }
    }
    for (int i = 1; i <= n; i++) cout << d[i] << ' ';
    cout << endl;
}
