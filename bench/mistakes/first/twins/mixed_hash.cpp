#include <bits/stdc++.h>
using namespace std;

struct Mix {
    size_t operator()(uint64_t x) const {
        x += 0x9e3779b97f4a7c15;
        x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
        return x ^ (x >> 31);
    }
};
int main() {
    int t, n;
    cin >> t;
    while (t-- && cin >> n) {
        unordered_map<long long, int, Mix> c;
        long long ans = 0, x;
        while (n--) {
            cin >> x;
            ans += ++c[x];
        }
        cout << ans << '\n';
    }
}
