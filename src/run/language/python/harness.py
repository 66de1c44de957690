"""Calls a Python solution for the checker: harness.py COPY FOLDER JUDGE NAME...

Each call runs the solution's top level again in a new module, so it sees fresh state.
Requests come on descriptor 3 and responses go to 4; wire.rs describes both.
"""

from __future__ import annotations

import ast
import builtins
import gc
import io
import os
import sys
import types
from collections.abc import Callable, Iterator
from json import JSONDecoder
from sys import setrecursionlimit
from time import process_time_ns
from typing import Any

import puzzlebench_leetcode as leetcode

# A solution may rebind a name in `builtins` or in a module, so the harness keeps its own.
globals().update((name, value) for name, value in vars(builtins).items() if name[0] != "_")

MODULE = "__solution__"
KEEPS_STATE = "PUZZLEBENCH_KEEP_STATE" in os.environ
IS_DESIGN = "PUZZLEBENCH_CALLS" in os.environ
CHANGED = os.environ.get("PUZZLEBENCH_CHANGED")
SHORT = 1 << 64
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda)


def evaluated(node: ast.AST) -> Iterator[ast.AST]:
    """The nodes that run when `node` does: not the bodies that it defines."""
    yield node
    if not isinstance(node, DEFINITIONS):
        for child in ast.iter_child_nodes(node):
            yield from evaluated(child)


def mentions(nodes: Iterator[ast.AST], context: type) -> set[str]:
    found = set()
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, context):
            found.add(node.id)
    return found


def called(nodes: Iterator[ast.AST]) -> set[str]:
    targets = (node.func for node in nodes if isinstance(node, ast.Call))
    return {getattr(target, "id", None) or getattr(target, "attr", "") for target in targets}


def without_trials(body: list[ast.stmt], entries: set[str]) -> list[ast.stmt]:
    """Drops the top-level statements that try the solution out, or use what such a trial made.

    They would leave their traces in its global state, and take its time.
    """
    triers = set(entries)
    for statement in body:
        if isinstance(statement, ast.FunctionDef) and called(ast.walk(statement)) & entries:
            triers.add(statement.name)
    kept = []
    results: set[str] = set()
    for statement in body:
        stored = mentions(evaluated(statement), ast.Store)
        tries = called(evaluated(statement)) & triers
        if tries or mentions(evaluated(statement), ast.Load) & results:
            results |= stored
        else:
            results -= stored
            kept.append(statement)
    return kept


def undefined(tree: ast.AST) -> set[str]:
    """The names that a source uses, and gives to no class or variable of its own."""
    nodes = list(ast.walk(tree))
    classes = {it.name for it in nodes if isinstance(it, ast.ClassDef)}
    return mentions(iter(nodes), ast.Load) - mentions(iter(nodes), ast.Store) - classes


class Solution:
    """The solution's code, and what the interpreter was like before it first ran."""

    def __init__(self, path: str, folder: str, judge: str, names: list[str]) -> None:
        with open(path, "rb") as file:
            tree = ast.parse(file.read(), path)
        self.path = path
        self.folder = os.path.join(folder, "")
        self.body = without_trials(tree.body, {name.split(".")[-1] for name in names})
        self.code = self.compiled()
        self.lacks_input = False
        self.is_loaded = False
        self.undefined = undefined(tree)
        self.imports: dict[str, Any] | None = None if judge == "leetcode" else {}
        self.names_nodes = bool(self.undefined & {"ListNode", "TreeNode"})
        self.recursion_limit = sys.getrecursionlimit()
        self.streams = (sys.stdin, sys.stdout, sys.stderr)
        self.builtins = dict(vars(builtins))
        self.libraries = set(sys.modules)
        self.module = types.ModuleType(MODULE)
        # Last, so that a neighbour named like a standard module hides nothing.
        sys.path[:] = [*sys.path[1:], folder]

    def compiled(self) -> types.CodeType:
        return compile(ast.Module(self.body, []), self.path, "exec", dont_inherit=True)

    def import_for_judge(self) -> None:
        if self.imports is None:
            self.imports = leetcode.imports(self.undefined)

    def load(self, name: str) -> Any:
        """Runs the top level, less any statements that fail for want of an input of their own."""
        while not self.is_loaded:
            self.module = sys.modules[MODULE] = types.ModuleType(MODULE)
            self.module.__file__ = self.path
            vars(self.module).update(self.imports or {})
            if self.names_nodes:
                vars(self.module).update(leetcode.node_classes())
            try:
                exec(self.code, vars(self.module))
                self.is_loaded = True
            except Exception as error:
                if not self.drop_reader(error):
                    raise
        owner, _, method = name.rpartition(".")
        return getattr(getattr(self.module, owner)() if owner else self.module, method)

    def drop_reader(self, error: Exception) -> bool:
        top = error.__traceback__ and error.__traceback__.tb_next
        line = top.tb_lineno if top else 0
        failed = [it for it in self.body if it.lineno <= line <= (it.end_lineno or 0)]
        reads = isinstance(error, (EOFError, FileNotFoundError)) or any(
            called(ast.walk(it)) & {"input", "read", "readline"} for it in failed
        )
        if not failed or not (reads or (self.lacks_input and isinstance(error, NameError))):
            return False
        self.lacks_input = True
        self.body = [it for it in self.body if it not in failed]
        self.code = self.compiled()
        return True

    def reset(self) -> None:
        self.is_loaded = False
        if vars(builtins) != self.builtins:
            scope = vars(builtins)
            scope.update(self.builtins)
            for name in scope.keys() - self.builtins.keys():
                del scope[name]
        # Functions and their globals form cycles, which would wait for the collector.
        vars(self.module).clear()
        sys.stdin, sys.stdout, sys.stderr = self.streams
        setrecursionlimit(self.recursion_limit)
        if len(sys.modules) != len(self.libraries):
            for name in sys.modules.keys() - self.libraries:
                file = getattr(sys.modules[name], "__file__", None) or ""
                is_neighbour = file.startswith(self.folder + name.split(".")[0])
                if is_neighbour:
                    del sys.modules[name]
            self.libraries = set(sys.modules)


def decimal(number: int) -> str:
    """Any number of digits, without lifting the limit that the solution runs under."""
    if number.bit_length() < 2000:
        return str(number)
    if number < 0:
        return "-" + decimal(-number)
    half = number.bit_length() * 3 // 20
    high, low = divmod(number, 10**half)
    return decimal(high) + decimal(low).zfill(half)


def encode(value: Any, out: list[bytes], depth: int = 0) -> None:
    # Most items are one of these, and a result may have a million.
    if value is None:
        return out.append(b"o4\nNone")
    if type(value) is int and -SHORT < value < SHORT:
        return out.append(b"i%d\n" % value)
    if type(value).__module__ == "numpy":
        value = value.tolist()
    if isinstance(value, bool):
        out.append(b"b%d\n" % value)
    elif isinstance(value, int):
        out.append(b"i%b\n" % decimal(int(value)).encode())
    elif isinstance(value, float):
        out.append(b"f%r\n" % value)
    elif isinstance(value, (list, tuple)) and depth < 50:
        out.append(b"l%d\n" % len(value))
        for item in value:
            encode(item, out, depth + 1)
    elif depth < 50 and not isinstance(value, str) and leetcode.links_of(value):
        leetcode.encode(value, out, lambda item: encode(item, out, 50))
    else:
        is_text = isinstance(value, str)
        text = (value if is_text else repr(value)[:1000]).encode(errors="replace")
        out.append(b"%b%d\n%b" % (b"s" if is_text else b"o", len(text), text))


def describe(error: BaseException) -> bytes:
    """A traceback as Python prints it, with the innermost frames only."""
    frames = []
    trace = error.__traceback__
    while trace:
        frames.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    lines = ["Traceback (most recent call last):"]
    lines += [f'  File "{file}", line {line}' for file, line in frames[:20] + frames[20:][-80:]]
    lines.append(f"{type(error).__name__}: {error}".rstrip(": "))
    return "\n".join(lines).encode(errors="replace")


def without_collector(decode: Callable[[str], Any], request: str) -> Any:
    """Arguments hold no garbage, and looking for it takes longer than making them."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return decode(request)
    finally:
        if was_enabled:
            gc.enable()


def call(entry: Any, arguments: list[Any], out: list[bytes]) -> int:
    """Writes the result, and returns the nanoseconds that it took."""
    start = process_time_ns()
    if IS_DESIGN:
        instance = entry(*arguments[:-1])
        out.append(b"l%d\n" % len(arguments[-1]))
        for name, *values in arguments[-1]:
            encode(getattr(instance, name)(*values), out)
        return process_time_ns() - start
    result = entry(*arguments)
    spent = process_time_ns() - start
    encode(result if CHANGED is None else [result, arguments[int(CHANGED)]], out)
    return spent


def main() -> None:
    path, folder, judge, *names = sys.argv[1:]
    sys.argv[:] = [path]
    # A failure is confirmed in a process of its own, whose prints must survive its being killed.
    if "PUZZLEBENCH_REUSE" not in os.environ and isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True)
    solution, builder = Solution(path, folder, judge, names), leetcode.Builder()
    decode = JSONDecoder(object_hook=builder).decode
    with open(3, "rb") as requests, open(4, "wb") as responses:
        kind, spent, body = b"ready", 0, b""
        while True:
            responses.write(b"%b %d %d\n%b" % (kind, spent, len(body), body))
            responses.flush()
            header = requests.readline()
            if not header:
                return
            index, length = map(int, header.split())
            request = requests.read(length).decode()
            try:
                solution.import_for_judge()
                start = process_time_ns()
                entry = solution.load(names[index])
                spent = process_time_ns() - start
                builder.start(vars(solution.module))
                arguments, request = without_collector(decode, request), ""
                pieces: list[bytes] = []
                spent += call(entry, arguments, pieces)
                kind, body = b"value", b"".join(pieces)
            except BaseException as error:
                kind, body = b"threw", describe(error)
            if not KEEPS_STATE:
                solution.reset()
            for stream in (sys.stdout, sys.stderr):
                if not stream.closed:
                    stream.flush()


if __name__ == "__main__":
    main()
