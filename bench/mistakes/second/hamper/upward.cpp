#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;
struct Gift { int w, v; };

int main() {
    int n, cap;
    cin >> n >> cap;
    vector<Gift> gifts(n);
    for (auto &g : gifts) cin >> g.w >> g.v;
    vector<long long> best(cap + 1);
    for (auto [w, v] : gifts)
        for (int j = w; j <= cap; j++)
            best[j] = max(best[j], best[j - w] + v);
    cout << best[cap] << '\n';
}
