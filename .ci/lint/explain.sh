# shellcheck shell=bash
# The script inside the HTML page.
modules=$CI_TOOLS/page/node_modules
script=src/explain/assets/page.js
NODE_PATH=$modules "$modules/.bin/eslint" --max-warnings 0 --config .ci/lint/page.eslint.cjs "$script"
"$modules/.bin/tsc" --noEmit --allowJs --checkJs --strict --target es2022 --lib es2022,dom "$script"
