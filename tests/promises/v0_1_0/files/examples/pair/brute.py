n, target = map(int, input().split())
items = list(map(int, input().split()))
pairs = ((i, j) for i in range(n) for j in range(i + 1, n) if items[i] + items[j] == target)
print(next((f"{i + 1} {j + 1}" for i, j in pairs), -1))
