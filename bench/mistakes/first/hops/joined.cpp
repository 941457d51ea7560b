#include <bits/stdc++.h>
using namespace std;

#define rep(i, a, b) for (int i = a; i <= b; i++)
vector<int> g[330005];
int main() {
    int n, m, a, b;
    scanf("%d%d", &n, &m);
    rep(i, 1, m) scanf("%d%d", &a, &b), g[a].push_back(b), g[b].push_back(a);
    vector<int> d(n + 1, -1);
    deque<int> q{1};
    for (d[1] = 0; q.size(); q.pop_front())
        for (int v : g[q[0]])
            if (d[v] < 0) d[v] = d[q[0]] + 1, q.push_back(v);
    rep(i, 1, n) printf("%d", d[i]);
    puts("");
}
