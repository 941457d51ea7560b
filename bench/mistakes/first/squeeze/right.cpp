#include <iostream>
int main() {
    std::string s, r;
    std::cin >> s;
    for (char c : s)
        if (!r.empty() && r.back() == c) r.pop_back();
        else r += c;
    std::cout << r.size() << '\n' << r << '\n';
}
