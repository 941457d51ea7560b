#include <iostream>
#include <string>
int main() {
    int t;
    std::cin >> t;
    for (int k = 1; k <= t; k++) {
        std::string s, r;
        std::cin >> s;
        for (char c : s)
            if (!r.empty() && r.back() == c) r.pop_back();
            else r += c;
        std::cout << "Case #" << k << ": " << (r.empty() ? "EMPTY" : r) << "\n";
    }
}
