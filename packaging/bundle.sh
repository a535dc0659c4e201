#!/usr/bin/env bash
# Builds the Linux bundle, and the wheel that holds it, in build/bundle. It needs micromamba.
# With --test, it then runs the tests with the same compiler and libraries. Further arguments go to ctest.
set -euo pipefail
cd "$(dirname "$0")/.."
out=$PWD/build/bundle
environment=packaging/bundle/environment.yml
command -v micromamba >/dev/null || { echo "This needs micromamba, for conda-forge's compiler and Qt." >&2; exit 1; }
tool() { micromamba run --prefix "$out/tools" "$@"; }

if ! cmp -s "$environment" "$out/tools/environment.yml"; then
    rm -rf "$out/tools" "$out/build"
    # The solver must choose for the oldest system, and not for this one.
    CONDA_OVERRIDE_GLIBC=2.28 micromamba create --yes --quiet --prefix "$out/tools" --file "$environment"
    cp "$environment" "$out/tools/environment.yml"
fi
tool cmake --preset bundle --log-level=NOTICE
tool cmake --build "$out/build" --target spanbench

rm -rf "$out"/spanbench*
tool cmake --install "$out/build" --prefix "$out/spanbench" >/dev/null
tool python packaging/bundle/assemble.py "$out/spanbench"

version=$("$out/spanbench/bin/spanbench" --version | cut -d' ' -f2)
tar -C "$out" --owner=0 --group=0 -czf "$out/spanbench-$version-linux-x86_64.tar.gz" spanbench
# pyproject.toml then takes the bundle as it is, and compiles nothing.
SPANBENCH_BUNDLE=1 tool python -m pip wheel --quiet --no-deps --wheel-dir "$out" .
du -sh --apparent-size --si "$out"/spanbench*

if [ "${1-}" = --test ]; then
    tool cmake --build "$out/build"
    tool ctest --preset bundle -j "$(nproc)" "${@:2}"
fi
