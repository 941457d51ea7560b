def check(s):
    stack = []
    for ch in s:
        if ch == "(":
            stack.append(ch)
        else:
            stack.pop()
    return len(stack) == 0


for _ in range(int(input())):
    if check(input().strip()):
        print("YES")
    else:
        print("NO")
