"""For each of t grids, count the groups of # cells joined by sides."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
mode = sys.argv[3] if len(sys.argv) > 3 else ""
t = 1 if mode else 4
print(t)
for _ in range(t):
    n, m = (size, size) if mode else (rng.randint(size // 2 + 1, size), size)
    print(n, m)
    for _ in range(n):
        print("#" * m if mode else "".join(rng.choices("#.", [2, 3], k=m)))
