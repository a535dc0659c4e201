#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to ctest.
# PRESET=no-unity or PRESET=sanitize chooses another build.
set -euo pipefail
. "$(dirname "$0")/common.sh"
install_missing "$root/packaging/test-packages.txt"
build_target all ${CI:+-DSPANBENCH_WERROR=ON}
cd "$root"
ctest --preset "$preset" -j "$(nproc)" "$@"
