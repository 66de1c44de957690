# -*- coding: cp949 -*-
# 산 모양 타일링
import sys

counts = [(1, 0)]


def solution(n, tops):
    print("입력", n)
    while tops:
        top = tops.pop()
        free, taken = counts[-1]
        counts.append((((2 + top) * free + (1 + top) * taken) % 10007, (free + taken) % 10007))
    print("done", file=sys.stderr)
    return sum(counts[-1]) % 10007


print(solution(4, [1, 1, 0, 1]))
counts = [(1, 0)]
