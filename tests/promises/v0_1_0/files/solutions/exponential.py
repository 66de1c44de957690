def solution(n, tops, i=0, free=1):
    if i == n:
        return 1
    stays = (1 + free + tops[i]) * solution(n, tops, i + 1, 1)
    return (stays + solution(n, tops, i + 1, 0)) % 10007
