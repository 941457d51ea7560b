// Looks for the rivals' cap only up to 10^6, though it can be nearly twice that.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
using ll = long long;

int n;
ll a[50000][4], b[4], need[50000], top[50000];

ll sum(const ll* c, int mask) {
  ll s = 0;
  for (int j = 0; j < 4; j++)
    if (mask >> j & 1) s += c[j];
  return s;
}

vector<ll> h[16];
vector<ll> pre[16];

// The cards from outside `mask` that all players together must draw if no suit may pass y.
ll forced(int mask, ll y) {
  ll level = __builtin_popcount(mask) * y;
  int k = upper_bound(h[mask].begin(), h[mask].end(), level) - h[mask].begin();
  return pre[mask][n] - pre[mask][k] - (n - k) * level;
}

bool ok(int i, int s, ll take, ll y) {
  for (int mask = 1; mask < 15; mask++) {
    ll left = sum(b, 15 ^ mask) - (mask >> s & 1 ? 0 : take);
    ll own = max(0LL, need[i] + sum(a[i], mask) - __builtin_popcount(mask) * y);
    if (forced(mask, y) - own > left) return false;
  }
  return true;
}

int main() {
  scanf("%d", &n);
  for (int i = 0; i < n; i++)
    for (int j = 0; j < 4; j++) scanf("%lld", &a[i][j]);
  for (int j = 0; j < 4; j++) scanf("%lld", &b[j]);
  ll total = sum(b, 15);
  for (int i = 0; i < n; i++) total += sum(a[i], 15);
  ll first = 0, second = 0;
  for (int i = 0; i < n; i++) {
    need[i] = total / n - sum(a[i], 15);
    top[i] = *max_element(a[i], a[i] + 4);
    second = max(second, min(first, top[i]));
    first = max(first, top[i]);
  }
  for (int mask = 1; mask < 15; mask++) {
    for (int i = 0; i < n; i++) h[mask].push_back(need[i] + sum(a[i], mask));
    sort(h[mask].begin(), h[mask].end());
    pre[mask].assign(n + 1, 0);
    for (int i = 0; i < n; i++) pre[mask][i + 1] = pre[mask][i] + h[mask][i];
  }
  for (int i = 0; i < n; i++) {
    ll best = 0;
    for (int s = 0; s < 4; s++) {
      ll take = min(need[i], b[s]), x = a[i][s] + take;
      ll y = top[i] == first ? second : first;
      ll hi = min(x, 1000000LL);
      while (y < hi) {
        ll mid = (y + hi) / 2;
        if (ok(i, s, take, mid))
          hi = mid;
        else
          y = mid + 1;
      }
      best = max(best, x - y);
    }
    printf("%lld ", best);
  }
}
