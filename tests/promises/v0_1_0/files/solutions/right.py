def solution(n, tops):
    a, b = 1, 0
    for top in tops:
        a, b = ((2 + top) * a + (1 + top) * b) % 10007, (a + b) % 10007
    return (a + b) % 10007
