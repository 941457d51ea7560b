import sys
input = sys.stdin.readline


def main():
    n, q = map(int, input().split())
    rain = list(map(int, input().split()))
    res = []
    for _ in range(q):
        l, r = map(int, input().split())
        res.append(sum(rain[l - 1:r]))
    print("\n".join(map(str, res)))


main()
