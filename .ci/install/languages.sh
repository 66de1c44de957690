# shellcheck shell=bash
# The toolchain of every language that `check` runs, and the linters of their harnesses.
apt_install python3 python3-venv pypy3 gcc g++ binutils default-jdk-headless golang-go
command -v npm >/dev/null || apt_install nodejs npm

# Debian's Kotlin is 1.3, too old for today's solutions. It runs on the JDK above.
if [ ! -x "$CI_TOOLS/kotlin/libexec/kotlin/bin/kotlinc" ]; then
  micromamba create --yes --quiet --no-deps --prefix "$CI_TOOLS/kotlin" --channel conda-forge 'kotlin=2'
fi
export PATH=$CI_TOOLS/kotlin/libexec/kotlin/bin:$PATH

# Debian has no .NET.
if [ ! -x "$CI_TOOLS/dotnet/lib/dotnet/dotnet" ]; then
  micromamba create --yes --quiet --prefix "$CI_TOOLS/dotnet" --channel conda-forge 'dotnet-sdk=10'
fi
npm install --silent --no-audit --no-fund --prefix "$CI_TOOLS/typescript" typescript@7.1.2
export PATH=$CI_TOOLS/dotnet/lib/dotnet:$CI_TOOLS/typescript/node_modules/.bin:$PATH

python3 -m venv "$CI_TOOLS/harness-python"
"$CI_TOOLS/harness-python/bin/pip" install --quiet ruff==0.17.8 mypy==2.5.0
npm install --silent --no-audit --no-fund --prefix "$CI_TOOLS/harness-node" \
  eslint@9.39.1 @eslint/js@9.39.1 globals@16.5.0 typescript@5.9.3 @types/node@20
