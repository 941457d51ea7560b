#include <bits/stdc++.h>
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    vector<int> a(n);
    for (int &x : a) cin >> x;
    vector<vector<long long>> s(n, vector<long long>(n + 1));
    for (int i = 0; i < n; i++)
        for (int j = i; j < n; j++) s[i][j + 1] = s[i][j] + a[j];
    while (q--) {
        int l, r;
        cin >> l >> r;
        cout << s[l - 1][r] << "\n";
    }
}
