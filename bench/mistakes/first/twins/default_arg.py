import sys


def count_pairs(values, seen={}):
    total = 0
    for v in values:
        total += seen.get(v, 0)
        seen[v] = seen.get(v, 0) + 1
    return total


t = int(sys.stdin.readline())
for _ in range(t):
    n = int(sys.stdin.readline())
    print(count_pairs(sys.stdin.readline().split()))
