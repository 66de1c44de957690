"""Stands in for the `aocd` package: it serves the case and prints what is submitted.

It never uses the network. The case and the examples are files beside this one.
"""

from __future__ import annotations

import json
import re
import sys
from pathlib import Path
from typing import Any, NamedTuple

_FOLDER = Path(__file__).parent

# A package with no folder to search, so that no module of the real one can load below it.
__path__: list[str] = []
__version__ = "2.1.0"
__all__ = ["AocdError", "Puzzle", "User", "get_data", "get_puzzle", "submit"]


class AocdError(Exception):
    """The base of the package's errors."""


class PuzzleUnsolvedError(AocdError):
    """An answer was asked for before one was given."""


class PuzzleLockedError(AocdError):
    """Never raised: every puzzle is open."""


class Example(NamedTuple):
    input_data: str
    answer_a: str | None = None
    answer_b: str | None = None
    extra: None = None

    @property
    def answers(self) -> tuple[str | None, str | None]:
        return self.answer_a, self.answer_b


def get_data(*_arguments: object, **_options: object) -> str:
    return (_FOLDER / "case.txt").read_text(encoding="utf-8").rstrip("\r\n")


def submit(answer: object, part: object = None, *_arguments: object, **_options: object) -> None:
    names = {"a": "part 1", "1": "part 1", "b": "part 2", "2": "part 2"}
    name = names.get(str(part).lower(), "answer")
    print(f"\nsubmitted to aocd, {name}: {answer}", file=sys.__stdout__, flush=True)


def _lines(text: str) -> list[str]:
    return text.splitlines()


def _numbers(text: str) -> Any:
    """A table of each line's integers, without the dimensions that have one entry."""
    rows = [[int(n) for n in re.findall(r"-?\d+", line)] for line in text.splitlines()]
    rows = [row for row in rows if row]
    table: list[Any] = [row[0] for row in rows] if all(len(r) == 1 for r in rows) else rows
    return table[0] if len(table) == 1 else table


class User:
    def __init__(self, token: str = "") -> None:
        self.token = token


def default_user() -> User:
    return User()


class Puzzle:
    title = url = ""
    answered_a = answered_b = False

    def __init__(self, year: int = 0, day: int = 0, user: User | None = None) -> None:
        self.year, self.day, self.user = year, day, user

    def __setattr__(self, name: str, value: Any) -> None:
        if name == "answers":
            self.answer_a, self.answer_b = value
            return
        if name in ("answer_a", "answer_b"):
            submit(value, name[-1])
            value = str(value)
        super().__setattr__(name, value)

    def __getattr__(self, name: str) -> None:
        if name not in ("answer_a", "answer_b"):
            raise AttributeError(f"puzzlebench's stand-in for aocd has no Puzzle.{name}")

    @property
    def input_data(self) -> str:
        return get_data()

    @property
    def examples(self) -> list[Example]:
        rows = json.loads((_FOLDER / "examples.json").read_text(encoding="utf-8"))
        return [Example(row[0].rstrip("\r\n"), *row[1:3]) for row in rows]

    @property
    def example_data(self) -> str:
        return self.examples[0].input_data

    def answered(self, _part: str) -> bool:
        return False

    def view(self) -> None:
        """Opens no browser."""


def get_puzzle(*_arguments: object, **_options: object) -> Puzzle:
    return Puzzle()


def __getattr__(name: str) -> object:
    """The case is read when it is asked for, since one runtime may see many."""
    if name == "data":
        return get_data()
    if name == "lines":
        return _lines(get_data())
    if name == "numbers":
        return _numbers(get_data())
    if name == "puzzle":
        return Puzzle()
    raise AttributeError(f"puzzlebench's stand-in for aocd has no {name}")


def _add_module(name: str, **members: object) -> None:
    module = type(sys)(f"{__name__}.{name}")
    vars(module).update(members)
    sys.modules[module.__name__] = globals()[name] = module


_add_module("examples", Example=Example)
_add_module("get", get_data=get_data, get_puzzle=get_puzzle)
_add_module("models", Puzzle=Puzzle, User=User, default_user=default_user)
_add_module("post", submit=submit)
_add_module("transforms", lines=_lines, numbers=_numbers)
_add_module(
    "exceptions",
    AocdError=AocdError,
    PuzzleLockedError=PuzzleLockedError,
    PuzzleUnsolvedError=PuzzleUnsolvedError,
)
