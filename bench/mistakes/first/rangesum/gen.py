"""Given n numbers and q ranges l r, print the sum of each range."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
mode = sys.argv[3] if len(sys.argv) > 3 else ""
top = 10**9 if mode == "big" else 20
print(size, size)
print(*(rng.randint(1, top) for _ in range(size)))
for _ in range(size):
    print(rng.randint(1, size // 4 + 1), rng.randint(size // 4 + 1, size))
