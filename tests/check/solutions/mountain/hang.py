def solution(n, tops):
    free, taken, i = 1, 0, 0
    while i < n:
        top = tops[i]
        free, taken = ((2 + top) * free + (1 + top) * taken) % 10007, (free + taken) % 10007
    return (free + taken) % 10007
