"""q queries: "1 x" adds x to a set, "2 x" asks for its least element not below x, or -1."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
mode = sys.argv[3] if len(sys.argv) > 3 else ""
top = 10**9 if mode == "wide" else size
print(size)
for i in range(size):
    print(2 if i == size - 1 else rng.randint(1, 2), rng.randint(1, top))
