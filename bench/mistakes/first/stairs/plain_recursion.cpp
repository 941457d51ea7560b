#include <bits/stdc++.h>
using namespace std;

const int MOD = 1e9 + 7;
int n, k;
string s;
int ways(int i) {
    if (i == 0) return 1;
    if (s[i - 1] == '#') return 0;
    int r = 0;
    for (int j = 1; j <= min(i, k); j++)
        r = (r + ways(i - j)) % MOD;
    return r;
}
int main() {
    cin >> n >> k >> s;
    cout << ways(n) << endl;
}
