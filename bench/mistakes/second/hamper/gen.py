"""n gifts (weight, value) and a capacity: print the greatest value that fits."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 6
capacity = size * 3 if size < 100 else size * 100
print(size, capacity)
for _ in range(size):
    weight = rng.randint(1, max(2, capacity // 3))
    print(weight, weight * 3 + rng.randint(0, 9))
