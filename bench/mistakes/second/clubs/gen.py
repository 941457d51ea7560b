"""t cases of n pupils and m friendships: print the number of clubs and the largest size."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 6
mode = sys.argv[3] if len(sys.argv) > 3 else "random"
t = 1 if size > 50000 else 4
print(t)
for _ in range(t):
    n = size if t == 1 else rng.randint(2, size)
    edges = [rng.sample(range(1, n + 1), 2) for _ in range(rng.randint(n // 3, n))]
    if mode == "chain":
        edges = [[i, i + 1] for i in range(1, n)]
    print(n, len(edges))
    for edge in edges:
        print(*edge)
