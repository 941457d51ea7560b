#include <algorithm>
#include <cstdio>
#include <map>
using namespace std;
int n, cap, w[1005], v[1005];
map<int, int> memo[1005];

int go(int i, int left) {
    if (i == n) return 0;
    if (memo[i].count(left)) return memo[i][left];
    int res = go(i + 1, left);
    if (w[i] <= left) res = max(res, v[i] + go(i + 1, left - w[i]));
    return res;
}
int main() {
    scanf("%d %d", &n, &cap);
    for (int i = 0; i < n; i++) scanf("%d %d", w + i, v + i);
    printf("%d\n", go(0, cap));
}
