#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

int main() {
    int t;
    cin >> t;
    for (int i = 0; i < t; i++) {
        string s;
        cin >> s;
        int a = count(s.begin(), s.end(), '(');
        int b = count(s.begin(), s.end(), ')');
        if (a == b) cout << "YES\n";
        else cout << "NO\n";
    }
}
