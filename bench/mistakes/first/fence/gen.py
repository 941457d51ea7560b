"""Print the length of the closed path through n points."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
mode = sys.argv[3] if len(sys.argv) > 3 else ""
top = 10**6 if mode == "wide" else 30
print(size)
for _ in range(size):
    print(rng.randint(-top, top), rng.randint(-top, top))
