"""For each of t pairs n k (n up to 10^5), count the teams of k out of n pupils modulo 10^9 + 7."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
mode = sys.argv[3] if len(sys.argv) > 3 else ""
print(size)
for _ in range(size):
    n = rng.randint(1, {"wide": 100000, "tiny": 9}.get(mode, 12))
    print(n, rng.randint(0, min(n + 1, 9) if mode == "tiny" else n + 1))
