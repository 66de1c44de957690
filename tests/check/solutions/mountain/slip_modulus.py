def solution(n, tops):
    free, taken = 1, 0
    for top in tops:
        free, taken = ((2 + top) * free + (1 + top) * taken) % 10009, (free + taken) % 10009
    return (free + taken) % 10009
