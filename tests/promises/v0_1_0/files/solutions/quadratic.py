def count(tops):
    a, b = 1, 0
    for top in tops:
        a, b = ((2 + top) * a + (1 + top) * b) % 10007, (a + b) % 10007
    return (a + b) % 10007


def solution(n, tops):
    return [count(tops[:end]) for end in range(n + 1)][n]
