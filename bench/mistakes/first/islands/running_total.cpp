#include <bits/stdc++.h>
using namespace std;

int p[2900000], comps;
int root(int x) {
    while (p[x] != x) x = p[x] = p[p[x]];
    return x;
}
void join(int a, int b) {
    if ((a = root(a)) != (b = root(b))) p[a] = b, comps--;
}
int main() {
    int t, n, m;
    cin >> t;
    while (t-- && cin >> n >> m) {
        string s, row;
        for (int i = 0; i < n; i++) cin >> row, s += row;
        iota(p, p + n * m, 0);
        for (int i = 0; i < n * m; i++) {
            if (s[i] != '#') continue;
            comps++;
            if (i % m && s[i - 1] == '#') join(i, i - 1);
            if (i >= m && s[i - m] == '#') join(i, i - m);
        }
        cout << comps << '\n';
    }
}
