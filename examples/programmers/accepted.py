def solution(heights, limit):
    return sum(height >= limit for height in heights)
