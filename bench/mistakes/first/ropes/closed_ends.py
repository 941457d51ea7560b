def pieces(a, length):
    return sum(x // length for x in a)


t = int(input())
for _ in range(t):
    n, k = map(int, input().split())
    a = list(map(int, input().split()))
    left, right = 1, max(a) + 1
    while left <= right:
        mid = (left + right) // 2
        if pieces(a, mid) >= k:
            left = mid + 1
        else:
            right = mid
    print(left - 1)
