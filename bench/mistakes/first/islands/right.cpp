#include <cstdio>
char g[1702 * 1702];
int q[1702 * 1702];
int main() {
    int t, n, m;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &n, &m);
        int w = m + 1, count = 0;
        for (int i = 0; i < (n + 2) * w; i++) g[i] = 0;
        for (int i = 1; i <= n; i++) scanf("%s", g + i * w);
        for (int i = w; i < (n + 1) * w; i++) {
            if (g[i] != '#') continue;
            count++, g[i] = 0, q[0] = i;
            int step[] = {1, -1, w, -w};
            for (int a = 0, b = 1; a < b; a++)
                for (int d : step)
                    if (g[q[a] + d] == '#') g[q[b++] = q[a] + d] = 0;
        }
        printf("%d\n", count);
    }
}
