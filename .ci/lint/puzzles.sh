#!/usr/bin/env bash
# The programs of the example puzzles. Their faulty solutions, named wrong.*, are data.
python="$CI_TOOLS/harness-python/bin"
"$python/ruff" check --no-cache --line-length 100 --select E,F,W,B,I,UP --exclude 'wrong.py' examples/puzzles src/import/emit/template
"$python/ruff" format --no-cache --line-length 100 --check --exclude 'wrong.py' examples/puzzles src/import/emit/template
# Several share a name, which mypy would take for one module.
find examples/puzzles src/import/emit/template -name '*.py' ! -name wrong.py -print0 |
    xargs -0 -n 1 "$python/mypy" --strict --no-error-summary --cache-dir target/mypy-puzzles
