#include <cstdio>
#include <vector>
int main() {
    int n, m, a, b;
    scanf("%d %d", &n, &m);
    std::vector<std::vector<int>> g(n + 1);
    while (m--) scanf("%d %d", &a, &b), g[a].push_back(b), g[b].push_back(a);
    std::vector<int> d(n + 1, -1), q{1};
    d[1] = 0;
    for (size_t i = 0; i < q.size(); i++)
        for (int v : g[q[i]])
            if (d[v] < 0) d[v] = d[q[i]] + 1, q.push_back(v);
    for (int i = 1; i <= n; i++) printf("%d%c", d[i], i < n ? ' ' : '\n');
}
