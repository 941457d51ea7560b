"""t strings: remove equal neighbours in pairs and print "Case #k: " and the rest, or EMPTY."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 6
mode = sys.argv[3] if len(sys.argv) > 3 else "random"
t = 30 if size == 10 else 1 if size > 100000 else 4
print(t)
for _ in range(t):
    s = "".join(rng.choices("abc", k=rng.randint(size // 4 + 1, size)))
    if mode == "nested":
        half = "".join(rng.choices("abcdefghij", k=size // 2))
        s = half + half[::-1]
    print(s)
