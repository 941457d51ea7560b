"""t lines a b k (1 <= a <= b <= 1e18): count the multiples of k from a to b."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 6
mode = sys.argv[3] if len(sys.argv) > 3 else "random"
top = 30 if mode == "random" else 10 ** int(mode)
print(size)
for _ in range(size):
    a, b = sorted((rng.randint(1, top), rng.randint(1, top)))
    print(a, b, rng.randint(1, 9))
