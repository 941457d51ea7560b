#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> v(n);
    double lo = 0, hi = 0;
    for (int i = 0; i < n; i++) {
        cin >> v[i];
        hi = max(hi, v[i]);
    }
    for (int it = 0; it < 70; it++) {
        double mid = (lo + hi) / 2;
        long long got = 0;
        for (int x : v) got += x / mid;
        (got >= k ? lo : hi) = mid;
    }
    cout << fixed << setprecision(9) << lo;
}
