def solution(n, tops):
    free, taken = 1, 0
    for top in tops:
        free, taken = (2 + top) * free + (1 + top) * taken, free + taken
    return free + taken
