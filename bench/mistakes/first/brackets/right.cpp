#include <iostream>
int main() {
    int t;
    std::cin >> t;
    for (std::string s; t-- && std::cin >> s;) {
        int d = 0;
        for (char c : s)
            if ((d += c == '(' ? 1 : -1) < 0) break;
        std::cout << (d ? "NO\n" : "YES\n");
    }
}
