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
        long long len = *max_element(a.begin(), a.end());
        while (true) {
            long long c = 0;
            for (auto x : a) c += x / len;
            if (c >= k || --len == 0) break;
        }
        cout << len << endl;
    }
}
