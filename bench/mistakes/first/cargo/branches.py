import sys
sys.setrecursionlimit(5000)
n, cap = map(int, input().split())
items = [tuple(map(int, input().split())) for _ in range(n)]

def best(i, room):
    if i == n:
        return 0
    w, v = items[i]
    res = best(i + 1, room)
    if w <= room:
        res = max(res, v + best(i + 1, room - w))
    return res

print(best(0, cap))
