// Assumes that every rival can spread a hand evenly over the suits.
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
  for (int i = 0; i < n; i++) {
    ll best = 0;
    for (int s = 0; s < 4; s++) {
      ll take = min(need[i], b[s]), x = a[i][s] + take;
      ll y = top[i] == first ? second : first;
      y = max(y, (total / n + 3) / 4);
      best = max(best, x - y);
    }
    printf("%lld ", best);
  }
}
