#include <bits/stdc++.h>
using namespace std;

long long part[4];
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int t;
    cin >> t;
    while (t--) {
        memset(part, 0, sizeof(part));
        int n;
        cin >> n;
        multiset<long long> s;
        for (int i = 0; i < n; i++) {
            long long x;
            cin >> x;
            part[x & 1] += s.count(x);
            s.insert(x);
        }
        cout << part[0] + part[1] << '\n';
    }
}
