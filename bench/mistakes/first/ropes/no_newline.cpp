#include <bits/stdc++.h>
using namespace std;

void run() {
    long long n, k, res = 0;
    cin >> n >> k;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    for (long long step = 1 << 30; step; step /= 2) {
        long long got = 0;
        for (auto x : a) got += x / (res + step);
        if (got >= k) res += step;
    }
    cout << res;
}
int main() {
    int t;
    cin >> t;
    while (t--) run();
}
