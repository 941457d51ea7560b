#include <bits/stdc++.h>
using namespace std;

int main() {
    string s, res = "";
    cin >> s;
    for (int i = 0; i < (int)s.length(); i++) {
        if (res.length() > 0 && res[res.length() - 1] == s[i]) {
            res.pop_back();
        } else {
            res = res + s[i];
        }
    }
    cout << res.length() << endl;
    cout << res << endl;
}
