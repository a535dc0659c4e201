"""Checks the kappas of `spanbench agree` against scikit-learn and statsmodels.

    python tests/reference/kappas.py build/spanbench A.jsonl B.jsonl C.jsonl

Documents pair by their ids.
"""

import itertools
import json
import subprocess
import sys
from pathlib import Path

from sklearn.metrics import cohen_kappa_score
from statsmodels.stats.inter_rater import aggregate_raters, fleiss_kappa

Rater = dict[str, list[str]]


def read_rater(path: str) -> Rater:
    """For each finished document, the labels that cover each character that is not white space."""
    records = [json.loads(line) for line in Path(path).read_bytes().splitlines()]
    return {
        record["doc_id"]: [
            repr(sorted({s["label"] for s in record["annotations"] if s["start_idx"] <= offset < s["end_idx"]}))
            for offset, character in enumerate(record["doc_text"])
            if not character.isspace()
        ]
        for record in records
        if "annotations" in record
    }


def common_units(*raters: Rater) -> list[list[str]]:
    shared = [name for name in raters[0] if all(name in rater for rater in raters)]
    return [[value for name in shared for value in rater[name]] for rater in raters]


def main() -> int:
    program, *files = sys.argv[1:]
    ours = json.loads(subprocess.run([program, "agree", *files, "--json"], check=True, capture_output=True).stdout)
    raters = [read_rater(path) for path in files]
    table = aggregate_raters(list(zip(*common_units(*raters), strict=True)))[0]
    figures = [("Fleiss", ours["fleiss_kappa"], fleiss_kappa(table))]
    for pair, both in zip(ours["pairs"], itertools.combinations(raters, 2), strict=True):
        figures.append((f"Cohen, {pair['a']} and {pair['b']}", pair["kappa"], cohen_kappa_score(*common_units(*both))))
    for name, own, theirs in figures:
        print(f"{own:.9f}  {theirs:.9f}  {name}")
    return int(any(abs(own - theirs) > 1e-9 for _, own, theirs in figures))


if __name__ == "__main__":
    sys.exit(main())
