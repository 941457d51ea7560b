#include <bits/stdc++.h>
using namespace std;

int main() {
    int t, n;
    cin >> t;
    while (t--) {
        long long k;
        cin >> n >> k;
        vector<unsigned> a(n);
        unsigned total = 0;
        for (auto &x : a) cin >> x, total += x;
        long long l = 0, r = total / k + 1;
        while (r - l > 1) {
            long long m = (l + r) / 2, c = 0;
            for (auto x : a) c += x / m;
            (c >= k ? l : r) = m;
        }
        cout << l << "\n";
    }
}
