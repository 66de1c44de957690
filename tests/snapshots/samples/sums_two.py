def solution(a):
    return sum(a[:2])
