#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    unordered_map<pair<int, long long>, int> cnt;
    for (int tc = 0; tc < t; tc++) {
        int n;
        cin >> n;
        long long ans = 0, x;
        while (n--) {
            cin >> x;
            ans += cnt[{tc, x}]++;
        }
        cout << ans << "\n";
    }
}
