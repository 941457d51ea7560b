#include <bits/stdc++.h>
using namespace std;

#define ll long long
#define fast ios_base::sync_with_stdio(0); cin.tie(0);

void solve() {
    ll a, b, k;
    cin >> a >> b >> k;
    cout << b / k - (a - 1) / k << "\n";
}

int main() {
    fast
    int t = 1;
    cin >> t;
    solve();
    return 0;
}
