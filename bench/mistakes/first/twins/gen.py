"""For each of t arrays (values 1 to 10^11), count the pairs of equal elements."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
mode = sys.argv[3] if len(sys.argv) > 3 else ""
t = size if mode == "many" else 1 if mode else 3
print(t)
for _ in range(t):
    n = 3 if mode == "many" else size if mode else rng.randint(2, size)
    top = 1 if mode == "same" else n // 2 + 1
    print(n)
    if mode == "step":
        print(*(172933 * (i + 1) for i in range(n)))
    else:
        print(*(rng.randint(1, top) for _ in range(n)))
