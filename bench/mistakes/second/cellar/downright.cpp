#include <algorithm>
#include <iostream>
using namespace std;
const int INF = 1e9;
int dp[1005][1005];

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) {
            char c;
            cin >> c;
            dp[i][j] = (i || j) ? INF : 0;
            if (c == '#') continue;
            if (i) dp[i][j] = min(dp[i][j], dp[i - 1][j] + 1);
            if (j) dp[i][j] = min(dp[i][j], dp[i][j - 1] + 1);
        }
    cout << (dp[n - 1][m - 1] >= INF ? -1 : dp[n - 1][m - 1]);
}
