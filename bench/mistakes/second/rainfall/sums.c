#include <stdio.h>

long long s[150010];

int main(void)
{
    int n, q, i, l, r, x;
    scanf("%d %d", &n, &q);
    for (i = 1; i <= n; i++) {
        scanf("%d", &x);
        s[i] = s[i - 1] + x;
    }
    for (i = 0; i < q; i++) {
        scanf("%d %d", &l, &r);
        printf("%d\n", s[r] - s[l - 1]);
    }
    return 0;
}
