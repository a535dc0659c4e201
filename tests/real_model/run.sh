#!/usr/bin/env bash
# Runs methods from the window, against llama-server and a real model.
#   tests/real_model/run.sh [GOLD.jsonl ONTOLOGY.json]
# Needs micromamba and Python 3.11. MODEL, SAMPLE, WORK, METHODS (such as Agents) and
# PROVIDER (OpenAI, Anthropic or Local) change the defaults below; FORCED=1 forces the copy.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
. "$here/../../packaging/common.sh"
model=${MODEL:-HuggingFaceTB/SmolLM2-1.7B-Instruct}
work=${WORK:-$build/real_model}
gold=${1:-${SPANBENCH_TEST_DATA:?Name a gold file and its ontology, or set SPANBENCH_TEST_DATA}/unified/vaers/gold.jsonl}
ontology=${2:-$here/vaers.ontology.json}
name=${model##*/}
build_target real_model_run
mkdir -p "$work"

[ -x "$work/llama/bin/llama-server" ] || micromamba create -y -p "$work/llama" -c conda-forge 'llama.cpp=*=cpu*'
if [ ! -f "$work/$name.gguf" ]; then
    python3 -m venv "$work/venv"
    "$work/venv/bin/pip" install -q -r "$here/requirements.txt"
    "$work/venv/bin/python" "$here/make_gguf.py" --model "$model" "$work/$name.gguf"
fi

if [ "${PROVIDER:=OpenAI}" = Local ]; then
    export SPANBENCH_LLAMA_SERVER=$work/llama/bin/llama-server REAL_MODEL=$work/$name.gguf
else
    port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
    "$work/llama/bin/llama-server" -m "$work/$name.gguf" -a "$name" --host 127.0.0.1 --port "$port" -c 4096 -np 1 \
        -t "${THREADS:-$(nproc)}" -fa off >"$work/server.log" 2>&1 &
    server=$!
    trap 'kill "$server"' EXIT
    until curl -sf --noproxy '*' "http://127.0.0.1:$port/health" >/dev/null; do
        kill -0 "$server" || { echo "llama-server ended; see $work/server.log" >&2; exit 1; }
        sleep 1
    done
    export REAL_URL=http://127.0.0.1:$port/v1 REAL_MODEL=$name
fi

[ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ] || export QT_QPA_PLATFORM=offscreen
REAL_PROVIDER=$PROVIDER REAL_METHODS=${METHODS:-Zero-shot,Definitions,Few-shot} \
    REAL_GOLD=$gold REAL_ONTOLOGY=$ontology REAL_OUTPUT=$work \
    REAL_SAMPLE=${SAMPLE:-30} QTEST_FUNCTION_TIMEOUT=43200000 "$build/tests/real_model_run" RealModelRun
echo "The project and a screenshot of each run are in $work."
