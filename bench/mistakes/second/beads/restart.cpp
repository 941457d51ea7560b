#include <iostream>
#include <string>
using namespace std;

int main() {
    int t, id = 0;
    cin >> t;
    while (t--) {
        string s;
        cin >> s;
        size_t i = 0;
        while (true) {
            if (i + 1 >= s.size()) break;
            if (s[i] == s[i + 1]) {
                s.erase(i, 2);
                i = 0;
            } else i++;
        }
        cout << "Case #" << ++id << ": " << (s.empty() ? "EMPTY" : s) << "\n";
    }
}
