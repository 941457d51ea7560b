"""n ribbons and k: print the greatest length of which k equal pieces can be cut."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 6
mode = sys.argv[3] if len(sys.argv) > 3 else "random"
top = 10**9 if mode == "long" else size * 5
print(size, rng.randint(size, 3 * size))
print(*(rng.randint(1, top) for _ in range(size)))
