#include <algorithm>
#include <iostream>
using namespace std;
#define int long long
#define FOR(i, a, b) for (int i = a; i <= b; i++)
int dp[1005][100005];

signed main() {
    int n, W;
    cin >> n >> W;
    FOR(i, 1, n) {
        int w, v;
        cin >> w >> v;
        FOR(j, 0, W) {
            dp[i][j] = dp[i - 1][j];
            if (j >= w) dp[i][j] = max(dp[i][j], dp[i - 1][j - w] + v);
        }
    }
    cout << dp[n][W];
}
