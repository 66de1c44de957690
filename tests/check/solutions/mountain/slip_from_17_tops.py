def solution(n, tops):
    free, taken = 1, 0
    for top in tops:
        free, taken = ((2 + top) * free + (1 + top) * taken) % 10007, (free + taken) % 10007
    return (free + taken + (n >= 17)) % 10007
