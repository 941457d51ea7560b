#include <bits/stdc++.h>
using namespace std;

int main() {
    int t;
    cin >> t;
    while (t--) {
        string s;
        cin >> s;
        int bal = 0;
        for (size_t i = 0; i < s.size() && bal >= 0; i++) {
            bal = 0;
            for (size_t j = 0; j <= i; j++)
                bal += s[j] == '(' ? 1 : -1;
        }
        if (bal == 0) cout << "YES" << endl;
        else cout << "NO" << endl;
    }
}
