"""Times Python's json.loads, seqeval and nervaluate on two unified files, for WindowBench."""

import json
import re
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from nervaluate import Evaluator
from seqeval.metrics import f1_score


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
    with timed("json.loads, keeping nothing"), open(sys.argv[1], encoding="utf-8") as lines:
        for line in lines:
            json.loads(line)
    with timed("json.loads, keeping the records"), open(sys.argv[1], encoding="utf-8") as lines:
        layers = [[json.loads(line) for line in lines]]
    with open(sys.argv[2], encoding="utf-8") as lines:
        layers.append([json.loads(line) for line in lines])

    tags = [[tags_of(record) for record in layer] for layer in layers]
    with timed("seqeval"):
        score = f1_score(*tags)
    print(f"{'seqeval F1':<44} {score * 100:10.1f} %")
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
