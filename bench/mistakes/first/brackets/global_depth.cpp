#include <bits/stdc++.h>
using namespace std;

int depth, lowest;
string s;
void solve() {
    cin >> s;
    depth = lowest = 0;
    for (char c : s) {
        depth += c == '(' ? 1 : -1;
        lowest = min(lowest, depth);
    }
    cout << (lowest >= 0 ? "YES" : "NO") << '\n';
}
int main() {
    int t;
    cin >> t;
    while (t--) solve();
}
