"""Spanbench's tagger protocol: JSONL in on standard input, JSONL out on standard output."""

import json
import shlex
import sys
from dataclasses import dataclass, field
from typing import Any, NoReturn

Record = dict[str, Any]


@dataclass
class Job:
    labels: list[str] = field(default_factory=list)
    train: list[Record] = field(default_factory=list)
    validation: list[Record] = field(default_factory=list)
    predict: list[Record] = field(default_factory=list)


def read_job() -> Job:
    job = Job()
    roles = {"train": job.train, "validation": job.validation, "predict": job.predict}
    for line in sys.stdin.buffer:
        record = json.loads(line)
        if "ontology" in record:
            job.labels = [label["name"] for label in record["ontology"]["labels"]]
        else:
            roles[record["role"]].append(record)
    return job


def send(**line: object) -> None:
    # On a line of its own, whatever a library has left unfinished there.
    print("\n" + json.dumps(line), flush=True)


def lacking(what: str, *module_arguments: str) -> NoReturn:
    sys.exit(f"{what} Install it with: {shlex.join([sys.executable, '-m', *module_arguments])}")
