#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, m;
        cin >> n >> m;
        vector<vector<int>> knows(n + 1, vector<int>(n + 1, 0));
        for (int i = 0, a, b; i < m; i++) {
            cin >> a >> b;
            knows[a][b] = knows[b][a] = 1;
        }
        vector<bool> used(n + 1);
        function<int(int)> go = [&](int u) {
            used[u] = true;
            int s = 1;
            for (int v = 1; v <= n; v++)
                if (knows[u][v] && !used[v]) s += go(v);
            return s;
        };
        int clubs = 0, big = 0;
        for (int u = 1; u <= n; u++)
            if (!used[u]) clubs++, big = max(big, go(u));
        cout << clubs << ' ' << big << endl;
    }
}
