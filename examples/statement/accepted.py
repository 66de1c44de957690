from itertools import accumulate

n, k = map(int, input().split())
totals = [0, *accumulate(map(int, input().split()))]
print(max(totals[end] - totals[end - k] for end in range(k, n + 1)))
