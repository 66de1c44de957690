#!/usr/bin/env bash
# The stand-in for the aocd package.
module=src/run/project/aocd.py
python=$CI_TOOLS/harness-python/bin
"$python/ruff" check --no-cache --line-length 100 --select E,F,W,B,I,UP --target-version py38 "$module"
"$python/ruff" format --no-cache --line-length 100 --check "$module"
"$python/mypy" --strict --cache-dir /dev/null "$module"
