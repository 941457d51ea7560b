#include <cstdio>
int p[200001], s[200001];
int f(int x) { return p[x] == x ? x : p[x] = f(p[x]); }
int main() {
    int t, n, m, a, b;
    scanf("%d", &t);
    while (t--) {
        scanf("%d %d", &n, &m);
        for (int i = 1; i <= n; i++) p[i] = i, s[i] = 1;
        int best = 1;
        while (m--) {
            scanf("%d %d", &a, &b);
            a = f(a), b = f(b);
            if (a == b) continue;
            if (s[a] < s[b]) { int c = a; a = b; b = c; }
            p[b] = a, s[a] += s[b], n--;
            if (s[a] > best) best = s[a];
        }
        printf("%d %d\n", n, best);
    }
}
