#!/usr/bin/env bash
# Fuzzes each parser under AddressSanitizer and UndefinedBehaviorSanitizer, starting from the files in seeds/.
#   tests/fuzz/run.sh [SECONDS [TARGET...]]
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
. "$here/../../packaging/common.sh"
install_missing "$root/packaging/packages.txt"
install_missing <(printf '%s\n' clang-16 libclang-rt-16-dev)
build=${BUILD:-$here/../../build/fuzz}
seconds=${1:-300}
shift || true
cmake -S "$here/../.." -B "$build" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-16 -DSPANBENCH_FUZZ=ON \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS="-O1 -g1 -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
cmake --build "$build" --target fuzz

fuzz() {
    mkdir -p "$build/corpus/$1"
    FUZZ_TARGET=$1 LC_ALL=C.UTF-8 "$build/tests/fuzz" "$build/corpus/$1" "$here/seeds" -max_total_time="$seconds" \
        -max_len=2000 -timeout=20 -artifact_prefix="$build/$1-" >"$build/$1.log" 2>&1 || { echo "$1: see $build/$1.log"; return 1; }
    echo "$1: $(tail -1 "$build/$1.log")"
}
export -f fuzz
export build here seconds
[ $# -gt 0 ] || set -- detect unified doccano label-studio json conll brat webanno inline csv srt ebm-nlp replies \
    xmi pubtator bioc argilla text docx xlsx
printf '%s\n' "$@" | xargs -P "${JOBS:-$(nproc)}" -I{} bash -c 'fuzz {}'
