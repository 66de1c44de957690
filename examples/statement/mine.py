n, k = map(int, input().split())
a = list(map(int, input().split()))
window = best = sum(a[:k])
for i in range(k, n - 1):
    window += a[i] - a[i - k]
    best = max(best, window)
print(best)
