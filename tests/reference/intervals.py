"""Prints SciPy's intervals and paired test for exact F1, which AnalysisTest holds ours against.

Usage: intervals.py GOLD FIRST SECOND, all in unified JSONL with the same documents in the same order.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from scipy import stats


def spans_in(path: str) -> list[set[tuple[int, int, str]]]:
    records = map(json.loads, Path(path).read_text(encoding="utf-8").strip().split("\n"))
    return [{(each["start_idx"], each["end_idx"], each["label"]) for each in row["annotations"]} for row in records]


def main() -> None:
    gold, *runs = map(spans_in, sys.argv[1:4])
    # One row for each document of the first run, then of the second; the samples are row numbers.
    rows = np.array([(len(a & b), len(a) + len(b)) for run in runs for a, b in zip(gold, run, strict=True)])
    first, second = np.arange(len(rows)).reshape(2, -1)

    def f1(sample: Any, axis: int) -> Any:
        return 2 * rows[sample, 0].sum(axis) / rows[sample, 1].sum(axis)

    def gain(a: Any, b: Any, axis: int) -> Any:
        return f1(b, axis) - f1(a, axis)

    options = {"n_resamples": 100_000, "batch": 2000, "random_state": 0}
    print("first:", stats.bootstrap((first,), f1, method="percentile", **options).confidence_interval)
    paired = stats.bootstrap((first, second), gain, paired=True, method="percentile", **options)
    print("difference:", paired.confidence_interval)
    print("p:", stats.permutation_test((first, second), gain, permutation_type="samples", **options).pvalue)


if __name__ == "__main__":
    main()
