#include <bits/stdc++.h>
using namespace std;

const long long P = 1e9 + 9;
int main() {
    int n, k;
    string s;
    cin >> n >> k >> s;
    vector<long long> pre(n + 2);
    long long cur = pre[1] = 1;
    for (int i = 1; i <= n; i++) {
        cur = s[i - 1] == '#' ? 0 : (pre[i] - pre[max(0, i - k)]) % P;
        if (cur < 0) cur += P;
        pre[i + 1] = (pre[i] + cur) % P;
    }
    cout << cur << endl;
}
