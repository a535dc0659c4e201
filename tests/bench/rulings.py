"""Measures the learned rule on crowds' annotations, with gold standing in for a judge who is always right."""

import math
import tempfile
from pathlib import Path
from statistics import mean

from learning import Bench, Record, parse_arguments, read, write

# The learner is fitted again after each of these many parts of the rulings. The window does so after every ruling.
BATCHES = 10


def measure(bench: Bench, folder: Path) -> list[float]:
    gold = folder / "gold.jsonl"
    records = {record["doc_id"]: record for record in read(gold)}
    annotators = sorted(set(folder.glob("*.jsonl")) - {gold})
    queue = bench.scratch / "queue.jsonl"
    rulings: list[Record] = []

    def adjudicate(*rule: str | Path) -> float:
        bench.call("adjudicate", *annotators, "--rule", *rule, "-o", bench.out)
        return bench.f1(gold, bench.out, list(records.values()))

    def learned() -> float:
        return adjudicate("learned", "--rulings", write(bench.scratch / "rulings.jsonl", rulings), "--queue", queue)

    figures = [adjudicate("majority"), learned()]
    fifth = len(read(queue)) // 5
    for batch in range(1, BATCHES + 1):
        for dispute in read(queue)[: math.ceil(fifth * batch / BATCHES) - len(rulings)]:
            start, end = dispute["start_idx"], dispute["end_idx"]
            right = records[dispute["doc_id"]]["annotations"]
            there = [span for span in right if span["start_idx"] < end and start < span["end_idx"]]
            rulings.append(dispute | {"annotations": there})
        last = learned()
    return [*figures, last]


def main() -> None:
    program, data = parse_arguments(__doc__)
    print("Exact F1: by majority, learned with no rulings, learned after a fifth")
    rows = []
    with tempfile.TemporaryDirectory() as scratch:
        for folder in sorted(data.glob("crowds/*")):
            rows.append(measure(Bench(program, data, Path(scratch)), folder))
            print(folder.name, *(f"{figure:.1f}" for figure in rows[-1]))
    print("mean", *(f"{mean(column):.1f}" for column in zip(*rows, strict=True)))


if __name__ == "__main__":
    main()
