#include <bits/stdc++.h>
using namespace std;

int main() {
    int t, n;
    cin >> t;
    while (t--) {
        long long k, lo = 0, hi = 2e9;
        cin >> n >> k;
        vector<int> a(n);
        for (int &x : a) cin >> x;
        while (lo < hi) {
            long long mid = (lo + hi) / 2, c = 0;
            for (int x : a) c += x / max(mid, 1LL);
            if (c >= k) lo = mid;
            else hi = mid - 1;
        }
        cout << lo << endl;
    }
}
