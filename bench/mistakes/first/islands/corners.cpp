#include <bits/stdc++.h>
using namespace std;

char g[1705][1705];
int n, m, ans;
int main() {
    int t;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &n, &m);
        ans = 0;
        for (int i = 1; i <= n; i++) {
            scanf("%s", g[i] + 1);
            for (int j = 1; j <= m; j++)
                if (g[i][j] == '#' && g[i - 1][j] != '#' && g[i][j - 1] != '#') ans++;
        }
        printf("%d\n", ans);
    }
}
