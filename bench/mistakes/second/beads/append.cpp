#include <iostream>
#include <string>
using namespace std;

int main() {
    int t;
    cin >> t;
    for (int tc = 1; tc <= t; tc++) {
        string s, r = "";
        cin >> s;
        for (int i = 0; i < s.length(); i++) {
            if (r.length() > 0 && r[r.length() - 1] == s[i])
                r.pop_back();
            else
                r = r + s[i];
        }
        if (r == "") r = "EMPTY";
        cout << "Case #" << tc << ": " << r << endl;
    }
}
