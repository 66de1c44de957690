def solution(heights, limit):
    answer = 0
    for height in heights:
        if height > limit:
            answer += 1
    return answer
