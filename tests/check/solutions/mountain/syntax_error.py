def solution(n, tops)
    return 0
