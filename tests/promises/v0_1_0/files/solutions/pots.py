def solution(needs, can):
    return sum(need <= can for need in needs)
