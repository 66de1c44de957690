"""The reference. It need not be fast, only plainly right."""

from __future__ import annotations


def solution(numbers: list[int], k: int) -> int:
    starts = range(len(numbers) - k + 1)
    return max(sum(numbers[start : start + k]) for start in starts)
