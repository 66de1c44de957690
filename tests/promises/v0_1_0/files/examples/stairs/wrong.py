# Never takes the remainder.
def solution(n):
    below, ways = 0, 1
    for _ in range(n):
        below, ways = ways, below + ways
    return ways
