#!/usr/bin/env bash
# Builds the wheel, installs it with pipx where there is no Rust, and runs the README's first check.
set -euo pipefail
cd "$(dirname "$0")/.."

fail() {
  echo "$0: $1" >&2
  exit 1
}

tools=${CI_TOOLS:-$PWD/target}/wheel-python
python3 -m venv "$tools"
"$tools/bin/pip" install --quiet maturin==1.17.1 pipx==1.21.8

clean=$(mktemp -d)
trap 'rm -rf "$clean"' EXIT
mkdir "$clean"/{home,bin,work}
# The debug profile shares its build with `cargo test`. A release would start from nothing.
"$tools/bin/maturin" build --profile dev --out "$clean/wheels"

# An empty home, and nothing on the PATH but Python and what pipx installs.
ln -s "$(python3 -c 'import os, sys; print(os.path.realpath(sys.executable))')" "$clean/bin/python3"
user=(env -i "HOME=$clean/home" "PATH=$clean/home/.local/bin:$clean/bin")
# pipx fetches its own pip, so it gets the settings that lead to a package index.
mapfile -t index < <(env | grep -iE '^(PIP_[A-Z_]+|SSL_CERT_FILE|(https?|no)_proxy)=')
"${user[@]}" "${index[@]}" "$tools/bin/pipx" install "$clean"/wheels/puzzlebench-*.whl

# The command, then `? STATUS` unless that is 0, then the output.
transcript=$(awk 'found && /^(\$ |```)/ { exit } /^\$ .* check / { found = 1 } found' README.md)
[ -n "$transcript" ] || fail "the README has no check"
read -ra words <<<"check $(sed -n '1s/.* check //p' <<<"$transcript")"
wanted_status=$(sed -n '2s/^? //p' <<<"$transcript")
wanted_output=$(sed '1d; 2{/^? /d;}' <<<"$transcript")

cp -R examples "$clean/work"
echo "\$ puzzlebench ${words[*]}"
status=0
output=$(cd "$clean/work" && "${user[@]}" puzzlebench "${words[@]}" 2>&1) || status=$?
echo "$output"
[ "$status" = "${wanted_status:-0}" ] || fail "the status is $status, not ${wanted_status:-0}"
diff <(echo "$wanted_output") <(echo "$output") || fail "the output is not the README's"
