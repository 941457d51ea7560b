from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
dist = [[-1] * m] * n
dist[0][0] = 0
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
        if 0 <= a < n and 0 <= b < m:
            if grid[a][b] == "." and dist[a][b] < 0:
                dist[a][b] = dist[r][c] + 1
                q.append((a, b))
print(dist[n - 1][m - 1])
