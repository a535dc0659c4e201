#!/usr/bin/env bash
# Installs what is missing, and compiles the sources for Windows. Arguments go to compile.py.
set -euo pipefail
. "$(dirname "$0")/../../packaging/common.sh"
install_missing "$root/packaging/packages.txt"
install_missing <(printf '%s\n' g++-mingw-w64-x86-64-posix python3)
python3 "$root/tests/windows/compile.py" "$@"
