#include <iostream>
using namespace std;
long long a, b, k, ans;

void solve() {
    cin >> a >> b >> k;
    ans = (b - a) / k;
    long long rest = a + ans * k;
    for (long long x = rest; x < b; x++)
        if (x % k == 0) ans++;
    cout << ans << '\n';
}

int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
