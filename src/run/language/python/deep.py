"""Runs a program with a higher recursion limit: deep.py LIMIT (FILE | -m MODULE) ARGUMENT...

A program that sets a limit of its own can raise it further, and cannot lower it. A traced one gets
the calls that it makes.
"""

import os
import sys


def main() -> None:
    floor, set_limit = int(sys.argv[1]), sys.setrecursionlimit
    set_limit(floor)
    vars(sys)["setrecursionlimit"] = lambda limit: set_limit(max(limit, floor))
    del sys.argv[:2]
    if "PUZZLEBENCH_TRACE" in os.environ:
        import puzzlebench_trace

        puzzlebench_trace.install()
    if sys.argv[0] == "-m":
        import runpy

        del sys.argv[0]
        sys.path[0] = os.getcwd()
        runpy.run_module(sys.argv[0], run_name="__main__", alter_sys=True)
        return
    # Unlike with `runpy`, the module outlives its top level, for the threads that it has started.
    module = sys.modules["__main__"] = type(sys)("__main__")
    module.__file__ = sys.argv[0]
    vars(module)["__builtins__"] = sys.modules["builtins"]
    sys.path[0] = os.path.dirname(sys.argv[0])
    with open(sys.argv[0], "rb") as file:
        code = compile(file.read(), sys.argv[0], "exec")
    exec(code, vars(module))


if __name__ == "__main__":
    main()
