#include <bits/stdc++.h>
using namespace std;

const long long M = 1000000007;
int main() {
    int n, k;
    string s;
    cin >> n >> k >> s;
    vector<long long> dp(n + 1);
    long long w = dp[0] = 1;
    for (int i = 1; i <= n; i++) {
        if (s[i - 1] == '.') dp[i] = w;
        w = (w + dp[i]) % M;
        if (i >= k) w = (w - dp[i - k]) % M;
    }
    cout << dp[n] << "\n";
}
