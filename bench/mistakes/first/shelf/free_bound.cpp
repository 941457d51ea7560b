#include <bits/stdc++.h>
using namespace std;

#define all(c) (c).begin(), (c).end()
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q, type, x;
    cin >> q;
    set<int> s;
    while (q--) {
        cin >> type >> x;
        if (type == 1) {
            s.insert(x);
        } else {
            auto it = lower_bound(all(s), x);
            cout << (it == s.end() ? -1 : *it) << '\n';
        }
    }
}
