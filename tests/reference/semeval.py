"""Sets the measures of `spanbench score` beside those of nervaluate.

    pip install nervaluate==1.2.1
    python tests/reference/semeval.py build/spanbench GOLD.jsonl PREDICTION.jsonl

Documents pair by their ids. nervaluate matches greedily, so it fails only if that finds more than Spanbench does.
"""

import json
import subprocess
import sys
from pathlib import Path

from nervaluate import Evaluator

Spans = list[dict[str, int | str]]
SCHEMES = {"exact": "strict", "overlap": "ent_type", "extent": "exact", "partial_credit": "partial"}


def read_spans(path: str) -> dict[str, Spans]:
    """With the inclusive ends that nervaluate expects."""
    records = [json.loads(line) for line in Path(path).read_bytes().splitlines()]
    return {
        record["doc_id"]: [
            {"label": label, "start": start, "end": end - 1}
            for start, end, label in sorted({(s["start_idx"], s["end_idx"], s["label"]) for s in record["annotations"]})
        ]
        for record in records
        if "annotations" in record
    }


def main(program: str, gold_path: str, prediction_path: str) -> int:
    gold, prediction = read_spans(gold_path), read_spans(prediction_path)
    names = [name for name in gold if name in prediction]
    labels = sorted({str(span["label"]) for side in (gold, prediction) for spans in side.values() for span in spans})
    evaluator = Evaluator([gold[name] for name in names], [prediction[name] for name in names], labels, loader="dict")
    theirs = evaluator.evaluate()["overall"]
    ours = json.loads(subprocess.check_output([program, "score", gold_path, prediction_path, "--json"]))
    fewer = False
    for measure, scheme in SCHEMES.items():
        matches = theirs[scheme].correct + theirs[scheme].partial / 2
        print(
            f"{measure}: {ours[measure]['tp']} matches, F1 {ours[measure]['f1']:.4f}; "
            f"nervaluate's {scheme}: {matches:g}, F1 {theirs[scheme].f1:.4f}"
        )
        fewer = fewer or ours[measure]["tp"] < matches
    return int(fewer)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
