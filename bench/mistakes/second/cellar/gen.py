"""An n by m grid: print the fewest steps from the top left to the bottom right, or -1."""

import random
import sys

rng = random.Random(int(sys.argv[1]))
size = int(sys.argv[2]) if len(sys.argv) > 2 else 6
mode = sys.argv[3] if len(sys.argv) > 3 else "random"
n, m = rng.randint(size // 2 + 1, size), size
wall = 0.0 if mode == "open" else 0.18
grid = [["#" if rng.random() < wall else "." for _ in range(m)] for _ in range(n)]
grid[0][0] = grid[-1][-1] = "."
if size >= 30 and mode != "open":
    for j in range(m):
        grid[n // 3][j] = "#" if j < m - 6 else "."
        grid[2 * n // 3][j] = "#" if j > 5 else "."
print(n, m)
for row in grid:
    print("".join(row))
