#include <bits/stdc++.h>
using namespace std;

int main() {
    int q;
    cin >> q;
    set<int> s = {INT_MAX};
    for (int i = 0; i < q; i++) {
        int t, x;
        cin >> t >> x;
        if (t == 1) s.insert(x);
        else {
            int y = *s.upper_bound(x);
            cout << (y == INT_MAX ? -1 : y) << "\n";
        }
    }
}
