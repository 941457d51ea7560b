#include <bits/stdc++.h>
using namespace std;

int main() {
    int q, top = 0;
    cin >> q;
    vector<pair<int, int>> ops(q);
    for (auto &[t, x] : ops) cin >> t >> x, top = max(top, x);
    string present(top + 1, '0');
    for (auto [t, x] : ops) {
        if (t == 1) {
            present[x] = '1';
            continue;
        }
        cout << (int)present.find('1', x) << '\n';
    }
}
