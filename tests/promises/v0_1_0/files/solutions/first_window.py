def solution(numbers, k):
    return sum(numbers[:k])
