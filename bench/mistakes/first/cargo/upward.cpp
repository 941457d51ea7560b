#include <bits/stdc++.h>
using namespace std;

long long best[100001];
int main() {
    int n, W;
    cin >> n >> W;
    for (int i = 0; i < n; i++) {
        int w, v;
        cin >> w >> v;
        for (int j = w; j <= W; j++) {
            best[j] = max(best[j], best[j - w] + v);
        }
    }
    cout << best[W] << endl;
}
