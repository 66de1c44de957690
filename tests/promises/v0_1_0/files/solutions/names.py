def solution(names):
    return max(map(len, names))
