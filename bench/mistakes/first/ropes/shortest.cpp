#include <bits/stdc++.h>
using namespace std;

int main() {
    int t, n;
    cin >> t;
    while (t--) {
        long long k;
        cin >> n >> k;
        vector<long long> a(n);
        for (auto &x : a) cin >> x;
        long long lo = 0, hi = *min_element(a.begin(), a.end());
        while (lo < hi) {
            long long mid = (lo + hi + 1) / 2, c = 0;
            for (auto x : a) c += x / mid;
            if (c >= k) lo = mid;
            else hi = mid - 1;
        }
        cout << lo << '\n';
    }
}
