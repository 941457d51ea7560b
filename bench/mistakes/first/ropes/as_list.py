def longest(a, k):
    lo, hi = 0, max(a) + 1
    while hi - lo > 1:
        mid = (lo + hi) // 2
        if sum(x // mid for x in a) >= k:
            lo = mid
        else:
            hi = mid
    return lo

results = []
for _ in range(int(input())):
    n, k = map(int, input().split())
    results.append(longest(list(map(int, input().split())), k))
print(results)
