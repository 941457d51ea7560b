#include <bits/stdc++.h>
using namespace std;

bool good(const string &s) {
    int bal = 0;
    for (char c : s) {
        bal += c == '(' ? 1 : -1;
        if (bal < 0) return false;
    }
    return bal == 0;
}
int main() {
    int t;
    cin >> t;
    while (t--) {
        string s;
        cin >> s;
        puts(good(s) ? "Yes" : "No");
    }
}
