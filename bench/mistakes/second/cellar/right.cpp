#include <cstdio>
char g[1003][1003];
int d[1003][1003], q[1000001];
int main() {
    int n, m, e = 0, D[] = {0, 1, 0, -1, 0};
    scanf("%d %d", &n, &m);
    for (int i = 1; i <= n; i++) scanf("%s", g[i] + 1);
    q[e++] = 1025, d[1][1] = 1;
    for (int h = 0; h < e; h++)
        for (int k = 0; k < 4; k++) {
            int x = q[h] / 1024, y = q[h] % 1024, a = x + D[k], b = y + D[k + 1];
            if (g[a][b] == '.' && !d[a][b]) d[a][b] = d[x][y] + 1, q[e++] = a * 1024 + b;
        }
    printf("%d\n", d[n][m] - 1);
}
