"""n k: count rows of n flags in k colours with some equal neighbours, modulo 1e9+7, summed over lengths 1..n."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 6
print(rng.randint(size // 2 + 1, size), rng.randint(2, size if size < 5000 else 10**9))
