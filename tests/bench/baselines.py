"""Times Python's json.loads, seqeval and nervaluate on two unified files, for WindowBench."""

import json
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from nervaluate import Evaluator
from seqeval.metrics import f1_score

# Beyond these numbers of documents, each takes many minutes.
MOST_FOR_SEQEVAL = 100_000
MOST_FOR_NERVALUATE = 10_000


@contextmanager
def timed(name: str) -> Iterator[None]:
    start = time.perf_counter()
    yield
    print(f"{name:<44} {(time.perf_counter() - start) * 1000:10.1f} ms", flush=True)


def tags_of(record: dict[str, Any]) -> list[str]:
    tags = ["O"] * len(record["doc_text"].split())
    for span in record["annotations"]:
        first = len(record["doc_text"][: span["start_idx"]].split())
        for place, _ in enumerate(re.finditer(r"\S+", record["doc_text"][span["start_idx"] : span["end_idx"]])):
            tags[first + place] = sys.intern(("I-" if place else "B-") + span["label"])
    return tags


def main() -> None:
    with timed("json.loads"), open(sys.argv[1], encoding="utf-8") as lines:
        count = sum(1 for line in lines if json.loads(line))
    if count > MOST_FOR_SEQEVAL:
        return
    layers = [[json.loads(line) for line in Path(path).read_text("utf-8").splitlines()] for path in sys.argv[1:]]

    tags = [[tags_of(record) for record in layer] for layer in layers]
    with timed("seqeval"):
        score = f1_score(*tags)
    print(f"{'seqeval F1':<44} {score * 100:10.1f} %")
    if count > MOST_FOR_NERVALUATE:
        return
    spans = [
        [
            [
                {"label": each["label"], "start": each["start_idx"], "end": each["end_idx"]}
                for each in row["annotations"]
            ]
            for row in layer
        ]
        for layer in layers
    ]
    labels = sorted({span["label"] for row in spans[0] for span in row})
    with timed("nervaluate"):
        Evaluator(*spans, tags=labels).evaluate()


if __name__ == "__main__":
    main()
