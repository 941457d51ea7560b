#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        string s;
        cin >> s;
        int depth = 0;
        while (!s.empty() && depth >= 0) {
            if (s[0] == '(') depth++;
            else depth--;
            s.erase(s.begin());
        }
        cout << (depth == 0 ? "YES" : "NO") << endl;
    }
}
