def solution(n, tops):
    ways = [1, 3 + tops[0]] + [0] * (n - 1)
    ways[2] = (3 + tops[1]) * ways[1] - 1
    for i in range(3, n + 1):
        ways[i] = ((3 + tops[i - 1]) * ways[i - 1] - ways[i - 2]) % 10007
    return ways[n]
