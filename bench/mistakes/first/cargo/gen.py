"""Choose among n items (weight, value) the most value of total weight at most W."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
mode = sys.argv[3] if len(sys.argv) > 3 else ""
print(size, size * (100 if mode else 4))
for _ in range(size):
    print(rng.randint(1, 500 if mode else 15), rng.randint(1, 10**9 if mode else 50))
