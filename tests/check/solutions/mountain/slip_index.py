def solution(n, tops):
    free, taken = 1, 0
    for i in range(n):
        top = tops[i] if i < 2 else tops[i - 1]
        free, taken = ((2 + top) * free + (1 + top) * taken) % 10007, (free + taken) % 10007
    return (free + taken) % 10007
