import sys
from bisect import bisect_left

lines = sys.stdin.read().splitlines()
have = []
answers = []
for line in lines[1:]:
    kind, x = map(int, line.split())
    if kind == 1:
        have.append(x)
        have.sort()
    else:
        i = bisect_left(have, x)
        answers.append(have[i] if i < len(have) else -1)
print(*answers, sep="\n")
