#!/usr/bin/env bash
# The harnesses, each with its language's linter and type checker.
languages=src/run/language
out=$(mktemp -d)
trap 'rm -rf "$out"' EXIT

python=$CI_TOOLS/harness-python/bin
"$python/ruff" check --no-cache --line-length 100 --select E,F,W,B,I,UP --target-version py38 "$languages/python"
"$python/ruff" format --no-cache --line-length 100 --check "$languages/python"
"$python/mypy" --strict --cache-dir "$out/mypy" "$languages/python"/*.py

modules=$CI_TOOLS/harness-node/node_modules
scripts=("$languages"/javascript/*.cjs)
NODE_PATH=$modules "$modules/.bin/eslint" --max-warnings 0 --config .ci/lint/harness.eslint.cjs "${scripts[@]}"
"$modules/.bin/tsc" --noEmit --allowJs --checkJs --strict --skipLibCheck --target es2022 --lib es2022 \
  --module node16 --typeRoots "$modules/@types" --types node "${scripts[@]}"

javac -Xlint:all -Werror --release 11 -d "$out" "$languages"/jvm/*.java

warnings=(-Wall -Wextra -Wpedantic -Wshadow -Werror -fsyntax-only)
gcc -std=c11 "${warnings[@]}" "$languages"/c/*.c
g++ -std=c++17 "${warnings[@]}" -x c++ "$languages/c/call.hpp"

go vet "$languages/go/harness.go"
diff <(gofmt "$languages/go/harness.go") "$languages/go/harness.go"

rustfmt --check --edition 2021 "$languages/rust/harness.rs"
clippy-driver --edition 2021 --crate-type lib --emit metadata --out-dir "$out" -D warnings "$languages/rust/harness.rs"
