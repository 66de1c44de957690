"""Runs a program many times in one interpreter: kept.py (FILE | -m MODULE) ARGUMENT...

Each run gets a new `__main__` and new standard streams, and ends as the interpreter would: threads
are joined, `atexit` functions called, and files flushed. Libraries stay loaded, and what the run
changed in them is put back. Requests come on descriptor 3 and responses go to 4; see wire.rs.
"""

from __future__ import annotations

import atexit
import builtins
import gc
import io
import os
import sys
import weakref
from _operator import is_ as is_same
from _thread import get_ident, stack_size
from os import _exit, dup2, getpid
from time import process_time_ns
from types import CodeType, ModuleType

# Importing `typing` takes as long as starting the interpreter.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable

# A program may rebind a name in `builtins`, so the harness keeps its own.
globals().update((name, value) for name, value in vars(builtins).items() if name[0] != "_")

# The folder with the copies of the user's files, whose modules are loaded anew in each run.
SCRATCH = os.path.dirname(os.path.dirname(__file__))
HARNESS = sys.modules["__main__"]
MAIN_THREAD = get_ident()


class Ended(BaseException):
    """Unwinds a thread that has called `os._exit`."""


class Loader:
    """Stands in a run's globals, and so shows whether they have been freed."""

    def __init__(self, scope: dict[str, Any]) -> None:
        self.scope = scope


def setting(get: Callable[[], Any], put: Callable[[Any], object]) -> Callable[[], object]:
    """A function that puts back the value that a setting has now."""
    value = get()
    return lambda: get() == value or put(value)


def switch_collector(is_on: bool) -> None:
    (gc.enable if is_on else gc.disable)()


class Interpreter:
    """What the interpreter was like before the program first ran."""

    def __init__(self) -> None:
        self.scopes: dict[ModuleType, dict[str, Any]] = {}
        self.libraries = set(sys.modules)
        self.path = list(sys.path)
        self.settings: list[Callable[[], object]] = [
            setting(sys.getrecursionlimit, sys.setrecursionlimit),
            # Asking for this one resets it.
            stack_size,
            setting(os.getcwd, os.chdir),
            setting(gc.isenabled, switch_collector),
        ]
        if hasattr(sys, "get_int_max_str_digits"):
            self.settings.append(setting(sys.get_int_max_str_digits, sys.set_int_max_str_digits))
        load = builtins.__import__

        def load_and_note(name: str, scope: Any = None, *rest: Any, **named: Any) -> ModuleType:
            module = load(name, scope, *rest, **named)
            if module not in self.scopes and scope and is_users(scope) != is_users(vars(module)):
                self.scopes[module] = dict(vars(module))
            return module

        vars(builtins)["__import__"] = load_and_note
        self.scopes.update((module, dict(vars(module))) for module in (builtins, sys, os))

    def forget_users_modules(self) -> None:
        if len(sys.modules) == len(self.libraries):
            return
        for name in sys.modules.keys() - self.libraries:
            if is_users(getattr(sys.modules[name], "__dict__", {})):
                self.scopes.pop(sys.modules.pop(name), None)

    def restore(self) -> None:
        for module, before in self.scopes.items():
            scope = vars(module)
            if len(scope) != len(before) or not all(map(is_same, scope.values(), before.values())):
                put_back(scope, before)
        sys.path[:] = self.path
        for restore in self.settings:
            restore()
        if "decimal" in sys.modules:
            sys.modules["decimal"].setcontext(sys.modules["decimal"].Context())
        if len(sys.modules) != len(self.libraries):
            self.libraries = set(sys.modules)
            freeze()


def is_users(scope: dict[str, Any]) -> bool:
    return str(scope.get("__file__")).startswith(SCRATCH)


def put_back(scope: dict[str, Any], before: dict[str, Any]) -> None:
    """A submodule that has been loaded since stays."""
    for name in scope.keys() - before.keys():
        if isinstance(scope[name], ModuleType) and "." in scope[name].__name__:
            before[name] = scope[name]
        else:
            del scope[name]
    scope.update(before)


def freeze() -> None:
    """Spares each later collection the libraries' objects."""
    gc.collect()
    if hasattr(gc, "freeze"):
        gc.freeze()


def open_streams(like: list[Any]) -> list[io.TextIOWrapper]:
    streams = []
    for number, old in enumerate(like):
        file = io.FileIO(number, "w" if number else "r", closefd=False)
        file.name = old.name
        buffer: Any = io.BufferedWriter(file) if number else io.BufferedReader(file)
        streams.append(io.TextIOWrapper(buffer, old.encoding, old.errors, "\n", number == 2))
    sys.stdin, sys.stdout, sys.stderr = streams
    vars(sys).update(zip(("__stdin__", "__stdout__", "__stderr__"), streams))
    return streams


def flush(streams: list[Any]) -> bool:
    """Whether none of them failed."""
    try:
        for stream in streams:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
    except Exception:
        return False
    return True


def other_threads() -> list[Any]:
    threading = sys.modules.get("threading")
    return [it for it in threading.enumerate() if it.ident != MAIN_THREAD] if threading else []


class Program:
    def __init__(self) -> None:
        del sys.argv[0]
        self.package = None
        if sys.argv[0] == "-m":
            from importlib.util import find_spec

            del sys.argv[0]
            sys.path[0] = os.getcwd()
            self.package = sys.argv[0].rpartition(".")[0]
            sys.argv[0] = getattr(find_spec(sys.argv[0]), "origin", "")
        else:
            sys.path[0] = os.path.dirname(sys.argv[0])
        self.words = list(sys.argv)
        with open(sys.argv[0], "rb") as file:
            self.code: CodeType = compile(file.read(), sys.argv[0], "exec", dont_inherit=True)
        self.streams = [sys.stdin, sys.stdout, sys.stderr]
        # `open(0)` closes its descriptor when it is done with it.
        self.descriptors = [os.dup(number) for number in range(3)]
        self.nowhere = os.open(os.devnull, os.O_WRONLY)
        self.process = getpid()
        self.early_status: int | None = None
        vars(os)["_exit"] = self.exit_at_once
        self.interpreter = Interpreter()

    def exit_at_once(self, status: int) -> None:
        """What `os._exit` does: nothing that is printed or flushed from here on gets out."""
        if getpid() != self.process:
            _exit(status)
        if self.early_status is None:
            self.early_status = status
        dup2(self.nowhere, 1)
        dup2(self.nowhere, 2)
        raise Ended

    def start(self) -> tuple[int, weakref.ref[Loader]]:
        """Runs the top level, and returns its status."""
        module = sys.modules["__main__"] = ModuleType("__main__")
        scope, status = vars(module), 0
        scope.update(__file__=self.words[0], __package__=self.package, __builtins__=builtins)
        scope["__loader__"] = Loader(scope)
        loader = weakref.ref(scope["__loader__"])
        try:
            exec(self.code, scope)
        except SystemExit as leaving:
            if isinstance(leaving.code, int):
                status = leaving.code
            elif leaving.code is not None:
                status = 1
                print(leaving.code, file=sys.stderr)
        except BaseException as error:
            status = 1
            sys.excepthook(type(error), error, error.__traceback__)
        return status, loader

    def run(self, arguments: list[str]) -> int:
        sys.argv = self.words[: len(self.words) - len(arguments)] + arguments
        streams = open_streams(self.streams)
        status, loader = self.start()
        while any(not thread.daemon for thread in other_threads()):
            next(thread for thread in other_threads() if not thread.daemon).join()
        atexit._run_exitfuncs()
        atexit._clear()
        is_flushed = flush([sys.stdout, sys.stderr])
        # Files that the program opened are flushed as they are freed.
        sys.stdin, sys.stdout, sys.stderr = streams
        sys.modules["__main__"] = HARNESS
        self.interpreter.forget_users_modules()
        self.interpreter.restore()
        gc.collect()
        # A library's cache may hold one of the program's classes, and with it all its globals.
        if loader():
            getattr(loader(), "scope", {}).clear()
            gc.collect()
        flush(streams)
        del streams
        status = status & 255 if is_flushed else 120
        status, self.early_status = status if self.early_status is None else self.early_status, None
        # No thread can be stopped, and a child of `fork` must not serve requests too.
        if other_threads() or getpid() != self.process:
            _exit(status)
        for number, descriptor in enumerate(self.descriptors):
            dup2(descriptor, number)
        return status


def main() -> None:
    program = Program()
    with open(3, "rb") as requests, open(4, "wb", buffering=0) as responses:
        freeze()
        responses.write(b"ready 0 0\n")
        for header in requests:
            words = requests.read(int(header.split()[1])).split(b"\0")[:-1]
            start = process_time_ns()
            status = b"%d" % program.run([os.fsdecode(word) for word in words])
            responses.write(b"exited %d %d\n%b" % (process_time_ns() - start, len(status), status))


if __name__ == "__main__":
    main()
