#!/usr/bin/env bash
# Sets similar examples against random ones, and a prompt after `improve` against the one before, on held-out documents.
#   tests/real_model/prompts.sh PROGRAM GOLD.jsonl ONTOLOGY.json FOLDER --base-url URL --model NAME [other options of run]
# It needs a model server, such as conda-forge's ollama. The same call again resumes.
set -euo pipefail
program=$1 gold=$2 ontology=$3 work=$4
shift 4
project=$work/prompts.spanbench
mkdir -p "$work"
if [ ! -f "$project" ]; then
    "$program" import "$project" "$gold" --layer gold --ontology "$ontology"
    "$program" split "$project" --shares 58,17,25
fi
common=("$project:gold" --project "$project" --max-tokens 200 --concurrency 1 "$@")

"$program" improve "${common[@]}" --config few-shot --shots 2 --sample 20 --tries 2 -o "$work/improved.json"
on_test() {
    local name=$1
    shift
    # A document that fails counts as an empty prediction, and is no reason to stop.
    "$program" run "${common[@]}" --split test --sample 60 -o "$work/$name.jsonl" "$@" || [ -f "$work/$name.jsonl" ]
}
on_test random --config few-shot --shots 2
on_test similar --config few-shot --shots 2 --pick similar
on_test improved --prompt-file "$work/improved.json"
for name in similar improved; do
    "$program" compare "$project:gold" "$work/random.jsonl" "$work/$name.jsonl"
done
