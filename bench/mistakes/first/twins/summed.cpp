#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        int n;
        cin >> n;
        vector<long long> a(n), before(n);
        for (auto &x : a) cin >> x;
        sort(a.begin(), a.end());
        for (int i = 1; i < n; i++)
            if (a[i] == a[i - 1]) before[i] = before[i - 1] + 1;
        long long ans = accumulate(before.begin(), before.end(), 0);
        cout << ans << '\n';
    }
}
