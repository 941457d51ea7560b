#include <iostream>
using namespace std;
typedef long long ll;
const ll P = 1000000007;

ll pw(ll b, ll e) {
    ll r = 1;
    for (; e; e >>= 1, b = b * b % P)
        if (e & 1) r = r * b % P;
    return r;
}
int main() {
    ll n, k, ans = 0;
    cin >> n >> k;
    for (int i = 1; i <= n; i++)
        ans += (pw(k, i) - k * pw(k - 1, i - 1) % P + P) % P;
    cout << ans << "\n";
}
