"""n days of rain and q ranges l r: print the total rain of each range."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 6
mode = sys.argv[3] if len(sys.argv) > 3 else "random"
print(size, size)
print(*(rng.randint(0, 9 if size < 10 else 99999) for _ in range(size)))
for _ in range(size):
    left, right = sorted((rng.randint(1, size), rng.randint(1, size)))
    if mode == "wide":
        left, right = rng.randint(1, 99), size - rng.randint(0, 99)
    print(left, right)
