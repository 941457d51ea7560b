MOD = 10 ** 9 + 7


def solve(n, k):
    every = k
    plain = k
    total = 0
    for i in range(n):
        total += every - plain
        every *= k
        plain *= k - 1
    return total % MOD


n, k = map(int, input().split())
print(solve(n, k))
