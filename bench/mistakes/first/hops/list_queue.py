import sys
data = iter(map(int, sys.stdin.buffer.read().split()))
n, m = next(data), next(data)
g = [[] for _ in range(n + 1)]
for a, b in zip(data, data):
    g[a].append(b)
    g[b].append(a)
dist = [-1] * (n + 1)
dist[1] = 0
queue = [1]
while queue:
    u = queue.pop(0)
    for v in g[u]:
        if dist[v] == -1:
            dist[v] = dist[u] + 1
            queue.append(v)
print(*dist[1:])
