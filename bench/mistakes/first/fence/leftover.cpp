#include <bits/stdc++.h>
using namespace std;

#define dbg(x) cout << #x << " = " << x << endl
int main() {
    int n;
    cin >> n;
    vector<double> x(n), y(n);
    for (int i = 0; i < n; i++) cin >> x[i] >> y[i];
    double sum = 0;
    for (int i = 0, j = n - 1; i < n; j = i++) {
        sum += hypot(x[i] - x[j], y[i] - y[j]);
    }
    dbg(n);
    cout << setprecision(12) << sum << endl;
}
