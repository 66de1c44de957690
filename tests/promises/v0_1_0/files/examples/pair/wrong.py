# Notes each item before looking for its partner, so an item can pair with itself.
n, target = map(int, input().split())
seen = {}
for position, item in enumerate(map(int, input().split()), 1):
    seen[item] = position
    if target - item in seen:
        print(seen[target - item], position)
        break
else:
    print(-1)
