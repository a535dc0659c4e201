"""Measures what the learner saves and finds on public corpora, through the program's commands.

Gold stands in for a person who is always right, so the actions are simulated.
"""

import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

Record = dict[str, Any]
Span = tuple[int, int, str]


def read(path: Path) -> list[Record]:
    with path.open(encoding="utf-8") as lines:
        return [json.loads(line) for line in lines]


def write(path: Path, records: list[Record]) -> Path:
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def spans_of(record: Record) -> set[Span]:
    return {(span["start_idx"], span["end_idx"], span["label"]) for span in record["annotations"]}


class Bench:
    def __init__(self, program: Path, data: Path, scratch: Path) -> None:
        self.program = program
        self.data = data
        self.scratch = scratch
        self.out = scratch / "out.jsonl"

    def call(self, *arguments: str | Path) -> str:
        result = subprocess.run([self.program, *arguments], capture_output=True, text=True, check=False)
        if result.returncode != 0:
            raise SystemExit(result.stderr)
        return result.stdout

    def actions_saved(self) -> None:
        main = {path.stem: path for path in sorted(self.data.glob("learning/*.jsonl"))}
        others = {
            name: self.data / name / "gold.jsonl" for name in ("nemotron", "gretel", "vaers", "uner-zh", "wnut17")
        }
        for pace in ("documents", "sentences"):
            saved = {}
            for name, path in (main | others).items():
                counts = json.loads(self.call("suggest", path, "--replay", pace, "--json", "-o", self.out))
                saved[name] = 100 * counts["actions_saved"]
            saved["mean of learning/"] = mean(saved[name] for name in main)
            print(f"Actions saved, %, by {pace}:", ", ".join(f"{name} {share:.1f}" for name, share in saved.items()))

    def f1(self, reference: Path, prediction: Path, records: list[Record]) -> float:
        """On those records alone."""
        wanted = {record["doc_id"] for record in records}
        part = write(self.scratch / "part.jsonl", [each for each in read(prediction) if each["doc_id"] in wanted])
        return 100 * float(json.loads(self.call("score", reference, part, "--json"))["exact"]["f1"])

    def mending(self, gold: Path, run: Path) -> None:
        """Learns from the first documents, and is scored on the second half."""
        records = read(gold)
        half = len(records) // 2
        scored = records[half:]
        reference = write(self.scratch / "reference.jsonl", scored)
        own = self.f1(reference, run, scored)
        gains = []
        for seen in (0, 1, 2, 5, 10, 20, 50, 100, half):
            bare = [{"doc_id": each["doc_id"], "doc_text": each["doc_text"]} for each in records[seen:]]
            begun = write(self.scratch / "begun.jsonl", records[:seen] + bare)
            self.call("suggest", begun, "--with", run, "-o", self.out)
            gains.append(f"{seen}: {self.f1(reference, self.out, scored) - own:+.1f}")
        print(f"F1 over {run.stem} ({own:.1f}), by documents seen:", ", ".join(gains))

    def mending_all(self) -> None:
        vaers = self.data / "vaers/gold.jsonl"
        labels = ",".join(sorted({label for record in read(vaers) for _, _, label in spans_of(record)}))
        for replies in sorted(self.data.glob("vaers/*.replies.jsonl")):
            run = self.scratch / replies.name.replace(".replies", "")
            self.call("align", replies, "--labels", labels, "-o", run)
            self.mending(vaers, run)
        for system in ("arcada", "spinningbytes", "uh_ritual"):
            self.mending(self.data / "wnut17/gold.jsonl", self.data / f"wnut17/{system}.jsonl")

    def doubts(self) -> None:
        """A doubt is real if it overlaps a span that the later version added or removed."""
        for folder in sorted(self.data.glob("corrected/*")):
            original = folder / "original.jsonl"
            self.call("doubts", original, "-o", self.out)
            queue = read(self.out)
            before = {record["doc_id"]: spans_of(record) for record in read(original)}
            for later in sorted(set(folder.glob("*.jsonl")) - {original}):
                changed = {record["doc_id"]: spans_of(record) ^ before[record["doc_id"]] for record in read(later)}
                real = [
                    any(
                        start < each["end_idx"] and each["start_idx"] < end for start, end, _ in changed[each["doc_id"]]
                    )
                    for each in queue[:100]
                ]
                print(f"Real doubts, {folder.name}/{later.stem}: {sum(real[:20])} of 20, {sum(real)} of {len(real)}")


def parse_arguments(description: str | None) -> tuple[Path, Path]:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("program", type=Path, help="such as build/spanbench")
    parser.add_argument("data", type=Path, help="the folder unified/ of SPANBENCH_TEST_DATA")
    arguments = parser.parse_args()
    return arguments.program, arguments.data


def main() -> None:
    program, data = parse_arguments(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(program, data, Path(scratch))
        bench.actions_saved()
        bench.mending_all()
        bench.doubts()


if __name__ == "__main__":
    main()
