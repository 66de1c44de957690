def solution(n, tops):
    table = [[0] * (n + 1) for _ in range(n + 1)]
    table[0][0] = 1
    for i, top in enumerate(tops):
        free, taken = table[i][:2]
        table[i + 1][:2] = ((2 + top) * free + (1 + top) * taken) % 10007, (free + taken) % 10007
    return sum(table[n]) % 10007
