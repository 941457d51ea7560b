#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        string s;
        cin >> s;
        int open = 0;
        for (char c : s) {
            if (c == '(') open++;
            else if (--open < 0) {
                cout << "NO\n";
                return 0;
            }
        }
        cout << (open ? "NO" : "YES") << "\n";
    }
}
