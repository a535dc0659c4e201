#!/usr/bin/env bash
# Measures the budgets. Arguments choose parts, such as big:100000, oneLongDocument, judge, run or team.
# It takes about 4 GB of disk and 8 GB of memory, and needs python3-venv for the Python baselines.
set -euo pipefail
. "$(dirname "$0")/../../packaging/common.sh"
build_target window_bench
tools=$build/bench-tools
if [ ! -f "$tools/ready" ]; then
    python3 -m venv "$tools"
    "$tools/bin/pip" install -q seqeval==1.2.2 nervaluate==1.2.1
    touch "$tools/ready"
fi
export BENCH_BASELINES="\"$tools/bin/python\" \"$root/tests/bench/baselines.py\""
QT_QPA_PLATFORM=${QT_QPA_PLATFORM:-offscreen} QTEST_FUNCTION_TIMEOUT=7200000 LC_ALL=C.UTF-8 "$build/tests/window_bench" WindowBench "$@"
