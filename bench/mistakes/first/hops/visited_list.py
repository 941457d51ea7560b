from collections import deque, defaultdict
n, m = map(int, input().split())
adj = defaultdict(list)
for _ in range(m):
    a, b = map(int, input().split())
    adj[a].append(b)
    adj[b].append(a)
visited = [1]
ans = [-1] * n
q = deque([(1, 0)])
while q:
    u, d = q.popleft()
    ans[u - 1] = d
    for v in adj[u]:
        if v not in visited:
            visited.append(v)
            q.append((v, d + 1))
print(*ans)
