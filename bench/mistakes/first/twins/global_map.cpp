#include <bits/stdc++.h>
using namespace std;

map<long long, int> freq;
void test_case() {
    int n;
    cin >> n;
    long long ans = 0, x;
    while (n--) {
        cin >> x;
        ans += freq[x]++;
    }
    cout << ans << endl;
}
int main() {
    int t;
    cin >> t;
    while (t--) test_case();
}
