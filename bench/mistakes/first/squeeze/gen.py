"""Remove equal neighbouring letters in pairs while possible; print the length left, then the string."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
print("".join(rng.choices("abcd", k=size | 1)))
