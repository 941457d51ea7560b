import math


def count(a, b, k):
    first = math.ceil(a / k)
    last = math.floor(b / k)
    if last < first:
        return 0
    return last - first + 1


t = int(input())
for _ in range(t):
    a, b, k = map(int, input().split())
    print(count(a, b, k))
