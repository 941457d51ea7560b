"""For each of t cases, print the greatest whole length of which k pieces can be cut from n ropes, or 0."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
mode = sys.argv[3] if len(sys.argv) > 3 else ""
print(4)
for case in range(4):
    n = rng.randint(size // 2 + 1, size)
    a = [rng.randint(1, 2 * 10**9 if mode else 30) for _ in range(n)]
    print(n, sum(a) // 3 + 1 if mode and case == 3 else rng.randint(1, n if mode else 4 * n))
    print(*a)
