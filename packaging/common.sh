# shellcheck shell=bash
# Shared by the scripts in this folder.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
# PRESET chooses among those of CMakePresets.json.
preset=${PRESET:-default}
build=$root/build
[ "$preset" = default ] || build=$build/$preset

# Installs those packages of a list that are missing, saying so first.
install_missing() {
    local wanted missing=() package sudo=()
    wanted=$(grep -v '^#' "$1")
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt-get. Make sure that it has the equivalents of:" $wanted >&2
        return
    fi
    for package in $wanted; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "These packages are missing, and will now be installed with apt-get: ${missing[*]}"
    if [ "$(id -u)" != 0 ]; then
        command -v sudo >/dev/null || { echo "That needs root or sudo. Install them, then run this again." >&2; exit 1; }
        sudo=(sudo)
    fi
    # One unreachable source fails the update; the install will say whether it mattered.
    "${sudo[@]}" apt-get update -qq || true
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Builds one target. Further arguments go to CMake.
build_target() {
    local target=$1
    shift
    install_missing "$root/packaging/packages.txt"
    cmake -S "$root" --preset "$preset" --log-level=WARNING "$@"
    cmake --build "$build" --target "$target"
}
