#include <bits/stdc++.h>
using namespace std;

int main() {
    string s, out;
    cin >> s;
    while (true) {
        size_t i = 0;
        while (i + 1 < s.size() && s[i] != s[i + 1]) i++;
        if (i + 1 >= s.size()) break;
        s.erase(i, 2);
    }
    out = out + to_string(s.size());
    cout << out << endl;
    cout << s << endl;
}
