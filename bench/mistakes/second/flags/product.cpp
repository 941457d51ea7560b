#include <cstdio>
const int mod = 1e9 + 7;

int add(int a, int b) { return (a + b) % mod; }
int sub(int a, int b) { return (a - b + mod) % mod; }
int mul(int a, int b) { return a * b % mod; }

int main() {
    int n, k;
    scanf("%d %d", &n, &k);
    int x = k, y = k, res = 0;
    for (int i = 0; i < n; i++) {
        res = add(res, sub(x, y));
        x = mul(x, k);
        y = mul(y, k - 1);
    }
    printf("%d\n", res);
}
