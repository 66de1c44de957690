# shellcheck shell=bash
# The browser that the page's test drives, and the linter and type checker of the page's script,
# and the linter of the pages' style sheets.
apt_install chromium
command -v npm >/dev/null || apt_install nodejs npm
npm install --silent --no-audit --no-fund --prefix "$CI_TOOLS/page" \
  eslint@9.39.1 @eslint/js@9.39.1 globals@16.5.0 typescript@5.9.3 \
  stylelint@16.25.0 stylelint-config-recommended@17.0.0
