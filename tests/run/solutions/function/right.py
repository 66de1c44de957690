def solution(n, tops):
    before, ways = 1, 1
    for top in tops:
        middle = ways * (1 + top) + before
        before, ways = middle % 10007, (middle + ways) % 10007
    return ways
