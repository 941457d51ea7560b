#include <algorithm>
#include <cstdio>
using namespace std;
int fa[200005], sz[200005], mx = 1;
int find(int x) { return fa[x] == x ? x : fa[x] = find(fa[x]); }

int main() {
    int T;
    scanf("%d", &T);
    while (T--) {
        int n, m;
        scanf("%d%d", &n, &m);
        for (int i = 1; i <= n; i++) fa[i] = i, sz[i] = 1;
        int comps = n;
        while (m--) {
            int x, y;
            scanf("%d%d", &x, &y);
            x = find(x), y = find(y);
            if (x == y) continue;
            fa[y] = x;
            sz[x] += sz[y];
            mx = max(mx, sz[x]);
            comps--;
        }
        printf("%d %d\n", comps, mx);
    }
}
