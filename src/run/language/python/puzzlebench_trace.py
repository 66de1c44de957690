"""The calls that a traced source makes, as names of `builtins`. trace.rs describes the counts."""

from __future__ import annotations

import builtins
import mmap
import os

# Importing `typing` takes as long as starting the interpreter.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator
    from typing import Any

# A solution may rebind a name in `builtins`, so this module keeps its own.
globals().update((name, value) for name, value in vars(builtins).items() if name[0] != "_")

with open(os.environ["PUZZLEBENCH_TRACE"], "r+b") as file:
    COUNTS = memoryview(mmap.mmap(file.fileno(), 0)).cast("q")
LEFTS: list[Any] = [None] * len(COUNTS)
NUMBERS = (int, float, bool)
WIDEST = 1 << 63


def condition(site: int, value: object) -> bool:
    holds = not not value
    COUNTS[5 * site + holds] += 1
    return holds


def each(site: int, items: Iterable[Any]) -> Iterator[Any]:
    at = 5 * site + 1
    for item in items:
        COUNTS[at] += 1
        yield item


def left(site: int, value: Any) -> Any:
    LEFTS[site] = value
    return value


def right(site: int, value: Any) -> Any:
    at, one, other = 5 * site, LEFTS[site], value
    if type(one) is str and type(other) is str:
        if len(one) != 1 or len(other) != 1:
            COUNTS[at + (one >= other) + (one > other)] += 1
            return value
        one, other = ord(one), ord(other)
    elif type(one) not in NUMBERS or type(other) not in NUMBERS:
        return value
    COUNTS[at + (one >= other) + (one > other)] += 1
    if one != other and -WIDEST <= one < WIDEST and -WIDEST <= other < WIDEST:
        closest = abs(COUNTS[at + 3] - COUNTS[at + 4])
        if not closest or abs(one - other) < closest:
            COUNTS[at + 3], COUNTS[at + 4] = int(one), int(other)
    return value


def is_chosen(spot: int) -> bool:
    count = COUNTS[5 * spot + 1] = COUNTS[5 * spot + 1] + 1
    if count > COUNTS[2]:
        raise SystemExit(1)
    return spot == COUNTS[0]


def choice() -> int:
    return COUNTS[1]


def install() -> None:
    vars(builtins).update(_pb_is_chosen=is_chosen, _pb_choice=choice)
    vars(builtins).update(_pb_condition=condition, _pb_each=each, _pb_left=left, _pb_right=right)
