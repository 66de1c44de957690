from itertools import accumulate

for _ in range(int(input())):
    input()
    items = map(int, input().split())
    print(max(accumulate(items, lambda run, item: max(run, 0) + item)))
