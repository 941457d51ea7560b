MOD = 10**9 + 7


def solve():
    n, k = map(int, input().split())
    s = input()
    dp = [1] + [0] * n
    for i in range(1, n + 1):
        if s[i - 1] == ".":
            for j in range(max(0, i - k), i):
                dp[i] = dp[i] + dp[j] % MOD
    print(dp[n])


solve()
