#include <cstdio>
typedef long long ll;

void solve() {
    ll a, b, k;
    scanf("%lld%lld%lld", &a, &b, &k);
    auto upto = [&](ll x) { return x / k; };
    printf("%lld", upto(b) - upto(a - 1));
}

int main() {
    int T;
    scanf("%d", &T);
    while (T--) solve();
    return 0;
}
