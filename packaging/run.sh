#!/usr/bin/env bash
# Installs what is missing, builds Spanbench and starts it with any arguments given.
set -euo pipefail
. "$(dirname "$0")/common.sh"
build_target spanbench >&2
exec "$build/spanbench" "$@"
