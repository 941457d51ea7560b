import sys
input = sys.stdin.readline

def dfs(u):
    seen[u] = True
    size = 1
    for v in adj[u]:
        if not seen[v]:
            size += dfs(v)
    return size

for _ in range(int(input())):
    n, m = map(int, input().split())
    adj = [[] for _ in range(n + 1)]
    for _ in range(m):
        a, b = map(int, input().split())
        adj[a].append(b)
        adj[b].append(a)
    seen = [False] * (n + 1)
    sizes = [dfs(u) for u in range(1, n + 1) if not seen[u]]
    print(len(sizes), max(sizes))
