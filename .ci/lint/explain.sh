# shellcheck shell=bash
# The script inside explain's page, and the style sheets of that page and of check's.
modules=$CI_TOOLS/page/node_modules
script=src/explain/assets/page.js
NODE_PATH=$modules "$modules/.bin/eslint" --max-warnings 0 --config .ci/lint/page.eslint.cjs "$script"
"$modules/.bin/tsc" --noEmit --allowJs --checkJs --strict --target es2022 --lib es2022,dom "$script"
"$modules/.bin/stylelint" --config .ci/lint/page.stylelint.json --config-basedir "$CI_TOOLS/page" \
  src/explain/assets/*.css src/report/page/*.css
