#!/usr/bin/env bash
# Checks the format, the lint rules, the layout and the translations. Run packaging/test.sh first, for its build.
set -euo pipefail
. "$(dirname "$0")/common.sh"
cd "$root"
install_missing packaging/lint-packages.txt
tools=$build/lint-tools
if [ ! -x "$tools/bin/mypy" ]; then
    python3 -m venv "$tools"
    "$tools/bin/pip" install -q ruff==0.6.9 mypy==1.11.2
fi

git ls-files -z '*.cpp' '*.h' | xargs -0 clang-format-14 --dry-run --Werror
git ls-files -z '*.py' | xargs -0 "$tools/bin/ruff" check
git ls-files -z '*.py' | xargs -0 "$tools/bin/ruff" format --check
git ls-files -z '*.py' ':!:*test_*.py' | xargs -0 "$tools/bin/mypy" --strict --ignore-missing-imports --allow-untyped-calls
"$tools/bin/python" tests/lint/includes.py
"$tools/bin/python" resources/translations/update.py --check
"$tools/bin/python" tests/lint/tidy.py "$build"
