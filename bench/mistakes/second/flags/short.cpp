#include <iostream>
using namespace std;
const long long MOD = 1e9 + 7;

int main() {
    int n, k;
    cin >> n >> k;
    long long a = k, b = k, ans = 0;
    for (int len = 1; len < n; len++) {
        ans = (ans + a - b) % MOD;
        a = a * k % MOD;
        b = b * (k - 1) % MOD;
    }
    if (ans < 0) ans += MOD;
    cout << ans << endl;
}
