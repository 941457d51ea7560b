#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    vector<int> a(n);
    for (int &x : a) cin >> x;
    auto good = [&](double len) {
        long long c = 0;
        for (int x : a) c += (long long)(x / len);
        return c >= k;
    };
    double l = 0, r = 1e9 + 1;
    for (int i = 0; i < 80; i++) {
        double m = (l + r) / 2;
        if (good(m)) l = m;
        else r = m;
    }
    cout << l << endl;
}
