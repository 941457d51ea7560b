import sys


def reduce_beads(s, kept=[]):
    for c in s:
        if len(kept) > 0 and kept[-1] == c:
            kept.pop()
        else:
            kept.append(c)
    return "".join(kept) or "EMPTY"


data = sys.stdin.read().split()
for i in range(1, int(data[0]) + 1):
    print(f"Case #{i}: {reduce_beads(data[i])}")
