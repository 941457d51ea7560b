"""Count the ways up n steps, 1 to k at a time, avoiding each #, modulo 10^9 + 7."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
print(size, rng.randint(3, 6))
print("".join("#" if i % 3 == 1 and i < size - 1 and rng.random() < 0.3 else "." for i in range(size)))
