#include <bits/stdc++.h>
using namespace std;

int main() {
    string s, r;
    cin >> s;
    size_t i = 0;
    while (i < s.size()) {
        if (i + 1 < s.size() && s[i] == s[i + 1]) {
            continue;
        }
        if (!r.empty() && r.back() == s[i]) r.pop_back();
        else r += s[i];
        i++;
    }
    cout << r.size() << '\n' << r << '\n';
}
