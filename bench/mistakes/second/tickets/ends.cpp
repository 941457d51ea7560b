#include <bits/stdc++.h>
using namespace std;

using ll = long long;

int main() {
    int t;
    cin >> t;
    while (t--) {
        ll a, b, k;
        cin >> a >> b >> k;
        if (a == b) {
            cout << (a % k == 0) << "\n";
            continue;
        }
        ll hi = b / k;
        ll lo = a / k;
        cout << hi - lo << "\n";
    }
}
