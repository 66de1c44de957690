def solution(n: int) -> int:
    below, ways = 0, 1
    for _ in range(n):
        below, ways = ways, (below + ways) % 1_000_000_007
    return ways
