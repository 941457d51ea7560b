#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const vector<int> types = {1, 2};
    unordered_set<int> s;
    int q, t, x;
    cin >> q;
    while (q-- && cin >> t >> x) {
        if (lower_bound(types.begin(), types.end(), t) == types.begin()) {
            s.insert(x);
            continue;
        }
        int best = -1;
        for (int y : s)
            if (y >= x && (best < 0 || y < best)) best = y;
        cout << best << '\n';
    }
}
