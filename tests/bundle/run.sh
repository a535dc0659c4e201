#!/usr/bin/env bash
# Tests what packaging/bundle.sh has built, in a bare Debian that has Python and no graphical library. It needs root.
#   tests/bundle/run.sh [RELEASE [TEST...]]
# Pictures of the window go to build/bundle/pictures. SCREEN is the number of the X display to start.
set -euo pipefail
. "$(dirname "$0")/../../packaging/common.sh"
release=${1:-bullseye}
shift || true
[ "$(id -u)" = 0 ] || { echo "This needs root, for debootstrap and chroot." >&2; exit 1; }
install_missing <(printf '%s\n' debootstrap fonts-noto-cjk imagemagick openbox openssl python3 xdotool xvfb)

system=$root/build/bundle/systems/$release
if [ ! -d "$system" ]; then
    rm -rf "$system.part"
    mkdir -p "$system.part"
    debootstrap --variant=minbase --include=ca-certificates,python3-venv "$release" "$system.part" >/dev/null
    mv "$system.part" "$system"
fi
# The namespaces take every mount and every process with them when the tests end.
BARE_SYSTEM=$system unshare --mount --pid --fork --kill-child --mount-proc \
    python3 -B "$root/tests/bundle/test_bundle.py" --verbose "$@"
