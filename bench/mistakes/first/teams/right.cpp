#include <cstdio>
const long long M = 1000000007;
long long f[100002] = {1, 1}, g[100002] = {1, 1}, inv[100002] = {1, 1};
int rd() {
    int x = 0;
    for (int c; (c = getchar_unlocked()) >= '0';) x = x * 10 + c - '0';
    return x;
}
void wr(int x) {
    if (x > 9) wr(x / 10);
    putchar_unlocked('0' + x % 10);
}
int main() {
    for (int i = 2; i < 100002; i++)
        inv[i] = (M - M / i) * inv[M % i] % M, f[i] = f[i - 1] * i % M, g[i] = g[i - 1] * inv[i] % M;
    for (int t = rd(); t--;) {
        int n = rd(), k = rd();
        wr(k > n ? 0 : f[n] * g[k] % M * g[n - k] % M);
        putchar_unlocked('\n');
    }
}
