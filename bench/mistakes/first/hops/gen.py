"""In an undirected graph, print each vertex's distance from vertex 1, or -1."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 8
mode = sys.argv[3] if len(sys.argv) > 3 else ""
edges = [(1 if mode else rng.randint(1, v - 1), v) for v in range(2, size + 1) if rng.random() < 0.99]
edges += [(rng.randint(1, size), rng.randint(1, size)) for _ in range(0 if mode else min(size // 2, 999))]
rng.shuffle(edges)
print(size, len(edges))
for a, b in edges:
    print(*rng.sample([a, b], 2))
