def solution(n, a):
    return sum(a) // 2
