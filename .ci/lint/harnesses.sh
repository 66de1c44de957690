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
gcc -std=c11 "${warnings[@]}" -x c "$languages/c/trace.h"
g++ -std=c++17 "${warnings[@]}" -x c++ "$languages/c/trace.h"

parts=(-DPUZZLEBENCH_LEETCODE -DPUZZLEBENCH_LIST_NODE -DPUZZLEBENCH_TREE_NODE)
gcc -std=c11 "${warnings[@]}" "${parts[@]}" -x c "$languages/c/supplied.h"
g++ -std=c++17 "${warnings[@]}" "${parts[@]}" -x c++ "$languages/c/supplied.h"

# The SDK's own analysers, with a project that needs no package.
cp "$languages"/csharp/*.cs "$out"
cp .ci/lint/harness.csproj "$out"
DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 \
  DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true DOTNET_GENERATE_ASPNET_CERTIFICATE=false \
  dotnet build "$out/harness.csproj" --source "$out" --disable-build-servers --verbosity quiet

go vet "$languages"/go/*.go
[ -z "$(gofmt -l "$languages"/go/*.go)" ]

rustfmt --check --edition 2021 "$languages/rust/harness.rs"
clippy-driver --edition 2021 --crate-type lib --emit metadata --out-dir "$out" -D warnings "$languages/rust/harness.rs"
