import sys, threading
sys.setrecursionlimit(10**6)

def main():
    n, k = map(int, input().split())
    s = "." + input()
    memo = [-1] * n
    def go(i):
        if i <= 0 or s[i] == "#":
            return int(i == 0)
        if memo[i] < 0:
            memo[i] = sum(go(i - j) for j in range(1, k + 1)) % 1000000007
        return memo[i]
    print(go(n))

threading.stack_size(64 << 20)
threading.Thread(target=main).start()
