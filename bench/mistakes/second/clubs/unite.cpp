#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct DSU {
    vector<int> p;
    DSU(int n) : p(n + 1, -1) {}
    int root(int x) { return p[x] < 0 ? x : p[x] = root(p[x]); }
    void unite(int a, int b) {
        if (root(a) != root(b)) p[b] = a;
    }
};
int main() {
    int t;
    cin >> t;
    while (t--) {
        int n, m, a, b;
        cin >> n >> m;
        DSU d(n);
        while (m--) {
            cin >> a >> b;
            d.unite(a, b);
        }
        vector<int> c(n + 1);
        for (int i = 1; i <= n; i++) c[d.root(i)]++;
        cout << n + 1 - count(c.begin(), c.end(), 0) << " " << *max_element(c.begin(), c.end()) << "\n";
    }
}
