def solution(n, tops):
    memo = {0: (1, 0)}
    for i, top in enumerate(tops):
        free, taken = memo[i]
        memo[i + 1] = (2 + top) * free + (1 + top) * taken, free + taken
    return sum(memo[n]) % 10007
