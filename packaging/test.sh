#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to ctest.
set -euo pipefail
. "$(dirname "$0")/common.sh"
install_missing "$root/packaging/test-packages.txt"
build_target all ${CI:+-DSPANBENCH_WERROR=ON}
ctest --test-dir "$build" --output-on-failure --no-tests=error -j "$(nproc)" "$@"
