"""For each of t strings of round brackets, print YES if it is balanced, else NO."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
mode = sys.argv[3] if len(sys.argv) > 3 else ""
t = 200 if mode == "many" else 2 if mode == "deep" else 4
print(t)
for _ in range(t):
    k = size if mode == "deep" else rng.randint(1, size)
    cut = 0 if mode == "deep" else rng.randint(0, k)
    s = list("()" * cut + "(" * (k - cut) + ")" * (k - cut))
    for _ in range(0 if mode == "deep" else rng.randint(0, 2)):
        s[rng.randrange(2 * k)] = rng.choice("()")
    print("".join(s))
