#!/usr/bin/env bash
# Installs what is missing, and builds build/spanbench_VERSION_ARCH.deb.
set -euo pipefail
. "$(dirname "$0")/common.sh"
install_missing "$root/packaging/deb-packages.txt"
build_target package
