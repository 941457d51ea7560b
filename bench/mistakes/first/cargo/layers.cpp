#include <bits/stdc++.h>
using namespace std;

using vl = vector<long long>;
int main() {
    int n, cap;
    cin >> n >> cap;
    vector<vl> rows(1, vl(cap + 1));
    while (n--) {
        int w, v;
        cin >> w >> v;
        vl cur = rows.back();
        for (int j = cap; j >= w; j--) cur[j] = max(cur[j], cur[j - w] + v);
        rows.push_back(move(cur));
    }
    cout << rows.back()[cap] << '\n';
}
