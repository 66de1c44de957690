# -*- coding: cp949 -*-
# 산 모양 타일링
import sys
from dataclasses import dataclass

n = int(input("n? "))
table = [1, 1]


@dataclass
class Step:
    top: int


def solution(n, tops, seen=[]):
    print("디버그", n)
    print("to stderr", file=sys.stderr)
    assert not seen and sys.getrecursionlimit() == 1000
    sys.setrecursionlimit(5000)
    seen.append(n)
    while tops:
        table.append((table[-1] * (1 + Step(tops.pop()).top) + table[-2]) % 10007)
        table.append((table[-1] + table[-2]) % 10007)
    return table[-1]


print(solution(4, [1, 1, 0, 1]))
answer = solution(2, [0, 1])
assert answer == 11

if __name__ == "__main__":
    sys.exit(3)
