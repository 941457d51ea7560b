#include <iostream>
long long d[500005] = {1};
int main() {
    int n, k;
    std::string s;
    std::cin >> n >> k >> s;
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= k && j <= i && s[i - 1] == '.'; j++) d[i] = (d[i] + d[i - j]) % 1000000007;
    std::cout << d[n] << '\n';
}
