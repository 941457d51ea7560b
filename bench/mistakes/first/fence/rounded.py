import math


def dist(p, q):
    return math.hypot(p[0] - q[0], p[1] - q[1])


n = int(input())
points = []
for i in range(n):
    points.append(tuple(map(int, input().split())))
total = 0
for i in range(n):
    total += dist(points[i - 1], points[i])
print(round(total, 3))
