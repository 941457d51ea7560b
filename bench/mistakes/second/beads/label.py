def shrink(s):
    stack = []
    for ch in s:
        if stack and stack[-1] == ch:
            stack.pop()
        else:
            stack.append(ch)
    return "".join(stack)


t = int(input())
for case in range(1, t + 1):
    left = shrink(input().strip())
    if not left:
        left = "EMPTY"
    print("Case #", case, ":", left)
