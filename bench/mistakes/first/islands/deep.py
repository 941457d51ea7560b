def sink(g, r, c):
    if not (0 <= r < len(g) and 0 <= c < len(g[0])) or g[r][c] != "#":
        return 0
    g[r][c] = "."
    for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        sink(g, r + dr, c + dc)
    return 1


for _ in range(int(input())):
    n, m = map(int, input().split())
    grid = [list(input()) for _ in range(n)]
    count = 0
    for i in range(n):
        for j in range(m):
            count += sink(grid, i, j)
    print(count)
