"""Stands in for the `aocd` package: it serves the case and prints what is submitted.

It never uses the network or a session token. The case and the examples are files beside this one.
Every year and day leads to that one puzzle, which is unanswered when a run starts.
"""

from __future__ import annotations

import json
import os
import re
import sys
from contextlib import suppress
from datetime import datetime, timedelta, timezone
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any, Callable, Iterator, Literal, NamedTuple, NoReturn, TypedDict

# A package with no folder to search, so that no module of the real one can load below it.
__path__: list[str] = []
__version__ = "2.2.0"

_FOLDER = Path(__file__).parent

# Python 3.8 has no `zoneinfo`, and New York has this offset throughout December.
AOC_TZ = timezone(timedelta(hours=-5), "EST")
AOCD_DATA_DIR = AOCD_CONFIG_DIR = _FOLDER / "config"
DEFAULT_TIMEOUT = 60.0
NON_ANSWER = (None, "", "None", b"", b"None")
URL = "https://adventofcode.com/{year}/day/{day}"
USER_AGENT = "puzzlebench"

AnswerValue = Any
PuzzlePart = Literal["a", "b"]


class PuzzleStats(TypedDict, total=False):
    time: timedelta
    rank: int
    score: int


class Submission(TypedDict):
    part: str
    value: str
    when: str
    message: str


class Example(NamedTuple):
    input_data: str
    answer_a: str | None = None
    answer_b: str | None = None
    extra: dict[str, Any] | None = None

    @property
    def answers(self) -> tuple[str | None, str | None]:
        return self.answer_a, self.answer_b


class AocdError(Exception): ...


class CoercionError(AocdError): ...


class DeadTokenError(AocdError): ...


class ExampleParserError(AocdError): ...


class PuzzleLockedError(AocdError): ...


class PuzzleUnsolvedError(AocdError): ...


class UnknownUserError(AocdError): ...


def _unavailable(name: str) -> Callable[..., NoReturn]:
    """For what needs the site, a browser's cookies or a solver from outside the project's copy."""

    def refuse(*_arguments: object, **_options: object) -> NoReturn:
        raise AocdError(f"puzzlebench's stand-in for aocd is offline and cannot run {name}")

    return refuse


def most_recent_year() -> int:
    now = datetime.now(AOC_TZ)
    return now.year if now.month == 12 else now.year - 1


def _last_day(year: int) -> int:
    return 25 if year < 2025 else 12


def current_day() -> int:
    now = datetime.now(AOC_TZ)
    return min(now.day, _last_day(now.year)) if now.month == 12 else 1


def get_day_and_year() -> tuple[int, int]:
    """From the program's path, or else the calendar. The case is the same either way."""
    # The digits in the scratch folder's random name, and in `part2`, are no date.
    path = os.path.abspath(sys.argv[0]).replace(str(_FOLDER.parent), "")
    names = reversed(re.sub(r"(?i)part_?\d", "", path).split(os.sep))
    found = [int(number) for name in names for number in re.findall(r"\d+", name)]
    day = next((number for number in found if 1 <= number <= 25), current_day())
    return day, next((number for number in found if 2015 <= number < 2100), most_recent_year())


def get_data(*_arguments: object, **_options: object) -> str:
    return Puzzle.input_data_path.read_text(encoding="utf-8").rstrip("\r\n")


def get_puzzle(
    session: str | None = None, day: int | None = None, year: int | None = None, block: bool = False
) -> Puzzle:
    return Puzzle(year or most_recent_year(), day or current_day(), User(session or ""))


def coerce(val: Any, warn: bool = False) -> str:
    """Text stays text, and a whole number of any type becomes its digits."""
    is_numpy_scalar = getattr(val, "size", None) == 1 and hasattr(val, "item")
    value = val.item() if is_numpy_scalar else val
    if isinstance(value, (str, int, bytes)):
        return value.decode() if isinstance(value, bytes) else str(value)
    with suppress(AttributeError, OverflowError, TypeError, ValueError):
        if value == int(value.real):
            return str(int(value.real))
    raise CoercionError(f"{val!r} is neither text nor a whole number")


_submissions: list[Submission] = []


def _part(name: object) -> str:
    part = {"a": "a", "1": "a", "b": "b", "2": "b"}.get(str(name).lower())
    if part is None:
        raise AocdError(f"a puzzle has parts 'a' and 'b', and no part {name!r}")
    return part


def _answers() -> dict[str, str]:
    return {it["part"]: it["value"] for it in _submissions}


def submit(answer: object, part: object = None, *_arguments: object, **_options: object) -> None:
    """Takes even a repeated answer, since both parts may have the same one on a small case."""
    try:
        value = coerce(answer)
    except CoercionError:
        # The verdict on such a value says more than a crash would.
        value = str(answer)
    if value in NON_ANSWER:
        raise AocdError(f"{answer!r} cannot be submitted as an answer")
    if part is None:
        # It gets no label, since the user's own account may be at either part.
        letter, label = "b" if "a" in _answers() else "a", "answer"
    else:
        letter = _part(part)
        label = "part 1" if letter == "a" else "part 2"
    when = str(datetime.now(AOC_TZ))
    _submissions.append(Submission(part=letter, value=value, when=when, message="Not sent."))
    print(f"\nsubmitted to aocd, {label}: {value}", file=sys.__stdout__, flush=True)


class User:
    id = "puzzlebench.user.0"
    memo_dir = AOCD_DATA_DIR / id

    def __init__(self, token: str = "") -> None:
        self.token = token

    @classmethod
    def from_id(cls, id: str) -> User:
        user = cls()
        user.id = id
        return user

    def get_stats(self, years: object = None) -> dict[str, dict[str, PuzzleStats]]:
        return {}


def default_user() -> User:
    return User()


def _answer_to(part: str) -> property:
    def read(_puzzle: Puzzle) -> str:
        if part not in _answers():
            raise AttributeError(f"answer_{part} is unknown until the program submits it")
        return _answers()[part]

    return property(read, lambda _puzzle, value: submit(value, part))


class Puzzle:
    title = ""
    input_data_path = _FOLDER / "case.txt"
    answer_a_path, answer_b_path, submit_results_path, prose0_path, prose1_path, prose2_path = (
        User.memo_dir / name for name in ("a", "b", "results", "prose0", "prose1", "prose2")
    )
    answer_a, answer_b = _answer_to("a"), _answer_to("b")
    solve, solve_for = _unavailable("Puzzle.solve"), _unavailable("Puzzle.solve_for")

    def __init__(self, year: int = 0, day: int = 0, user: User | None = None) -> None:
        self.year, self.day, self.user = year, day, user or default_user()
        self.url = URL.format(year=year, day=day)
        self.input_data_url, self.submit_url = f"{self.url}/input", f"{self.url}/answer"
        self.easter_eggs: list[str] = []

    @staticmethod
    def all(user: User | None = None) -> Iterator[Puzzle]:
        for year in range(2015, most_recent_year() + 1):
            days = (Puzzle(year, day + 1, user) for day in range(_last_day(year)))
            yield from (it for it in days if it.unlock_time() <= datetime.now(AOC_TZ))

    @cached_property
    def input_data(self) -> str:
        return get_data()

    @property
    def examples(self) -> list[Example]:
        rows = json.loads((_FOLDER / "examples.json").read_text(encoding="utf-8"))
        return [Example(row[0].rstrip("\r\n"), *row[1:3]) for row in rows]

    @property
    def example_data(self) -> str:
        return next((example.input_data for example in self.examples), "")

    @property
    def answers(self) -> tuple[str, str]:
        return self.answer_a, self.answer_b

    @answers.setter
    def answers(self, both: tuple[Any, Any]) -> None:
        self.answer_a, self.answer_b = both

    def answered(self, part: str) -> bool:
        return _part(part) in _answers()

    @property
    def answered_a(self) -> bool:
        return self.answered("a")

    @property
    def answered_b(self) -> bool:
        return self.answered("b")

    @property
    def submit_results(self) -> list[Submission]:
        return list(_submissions)

    @property
    def my_stats(self) -> NoReturn:
        raise PuzzleUnsolvedError("puzzlebench's stand-in for aocd has no statistics")

    def unlock_time(self, local: bool = True) -> datetime:
        midnight = datetime(self.year, 12, self.day, tzinfo=AOC_TZ)
        return midnight.astimezone() if local else midnight

    def view(self) -> None:
        """Opens no browser."""


class Page:
    from_raw = _unavailable("Page.from_raw")


class HttpClient:
    get, post = _unavailable("http.get"), _unavailable("http.post")


http = HttpClient()


def blocker(*_arguments: object, **_options: object) -> None:
    """Waits for nothing, since every puzzle is open."""


def get_owner(token: str) -> str:
    return User.id


def get_plugins(group: str = "") -> list[object]:
    return []


def colored(txt: str, color: str | None) -> str:
    """The output is no terminal."""
    return txt


def format_time(t: float, timeout: float = DEFAULT_TIMEOUT) -> str:
    return f"{t:.2f}s"


def atomic_write_file(path: Path, contents_str: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(contents_str, encoding="utf-8")


def _numbers(text: str) -> Any:
    """A table of each line's integers, without the dimensions that have one entry."""
    rows = [[int(n) for n in re.findall(r"-?\d+", line)] for line in text.splitlines()]
    rows = [row for row in rows if row]
    table: list[Any] = [row[0] for row in rows] if all(len(r) == 1 for r in rows) else rows
    return table[0] if len(table) == 1 else table


def __getattr__(name: str) -> object:
    """What takes time, or needs the case, is made only when it is asked for."""
    makers: dict[str, Callable[[], object]] = {
        "data": get_data,
        "extra": lambda: json.loads(os.environ.get("AOCD_EXTRA", "{}")),
        "lines": lambda: get_data().splitlines(),
        "log": lambda: __import__("logging").getLogger(__name__),
        "numbers": lambda: _numbers(get_data()),
        "puzzle": lambda: get_puzzle(None, *get_day_and_year()),
    }
    if name not in makers:
        raise AttributeError(f"puzzlebench's stand-in for aocd has no {name}")
    return makers[name]()


def _add_module(name: str, names: str = "", unavailable: str = "", **own: object) -> None:
    """Every module has all of this file's names, since the real ones import from each other."""
    own.update((it, _unavailable(f"{name}.{it}")) for it in unavailable.split())
    shared = {key: value for key, value in globals().items() if not key.startswith("_")}
    module = ModuleType(f"{__name__}.{name}")
    vars(module).update(shared, **own, __all__=[*names.split(), *own], __getattr__=__getattr__)
    # kept.py unloads modules by their files. One that stayed would keep the last run's answers.
    module.__file__ = __file__
    sys.modules[module.__name__] = globals()[name] = module


_add_module("cli", unavailable="main")
_add_module("cookies", unavailable="get_working_tokens scrape_session_tokens")
_add_module("examples", "Example Page", unavailable="main")
_add_module(
    "exceptions",
    "AocdError CoercionError DeadTokenError ExampleParserError PuzzleLockedError "
    "PuzzleUnsolvedError UnknownUserError",
)
_add_module("get", "current_day get_data get_day_and_year get_puzzle most_recent_year")
_add_module("models", "AOCD_CONFIG_DIR AOCD_DATA_DIR NON_ANSWER Puzzle URL User default_user")
_add_module("post", "submit")
_add_module(
    "runner", "DEFAULT_TIMEOUT format_time", unavailable="main run_for run_one run_with_timeout"
)
_add_module("transforms", lines=str.splitlines, numbers=_numbers)
_add_module("types", "AnswerValue PuzzlePart PuzzleStats Submission")
_add_module(
    "utils",
    "AOC_TZ HttpClient USER_AGENT atomic_write_file blocker coerce colored get_owner get_plugins "
    "http",
)

__all__ = (
    "AocdError Puzzle User cli cookies data examples exceptions extra get get_data get_puzzle "
    "models post puzzle runner submit types utils"
).split()
