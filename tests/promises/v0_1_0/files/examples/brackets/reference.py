from itertools import accumulate


def solution(brackets: str) -> int:
    return max(accumulate(1 if bracket == "(" else -1 for bracket in brackets))
