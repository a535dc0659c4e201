"""Loads each export of a dataset with the library that it is meant for, and compares the spans that arrive.

    pip install spacy datasets gliner "torch<2.10" pybrat label-studio-sdk pandas
    python tests/reference/exports.py build/spanbench datasets/demo/trials.jsonl

What a format says that it cannot hold is not expected. Doccano is a server, so its rule that all rows have the same
keys is checked with pandas, which it reads them with. Chats go to `datasets`, as trainers load them.
"""

import importlib
import json
import re
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

# Each is a label and the span's text without its white space, since tokens and fragments do not keep that.
Spans = Iterable[tuple[str, str]]


def rows_of(path: Path) -> list[Any]:
    with path.open(encoding="utf-8", newline="\n") as file:
        return [json.loads(line) for line in file]


def load_unified(path: Path) -> Spans:
    return [(span["label"], span["text"]) for row in rows_of(path) for span in row.get("annotations", [])]


def load_conll(path: Path) -> Spans:
    import spacy
    from spacy.tokens import DocBin

    subprocess.run(
        [sys.executable, "-m", "spacy", "convert", "-c", "ner", path, path.parent], check=True, capture_output=True
    )
    docs = DocBin().from_disk(path.with_suffix(".spacy")).get_docs(spacy.blank("xx").vocab)
    return [(entity.label_, entity.text) for doc in docs for entity in doc.ents]


def load_spacy_docs(path: Path) -> Spans:
    import spacy
    from spacy.tokens import Doc

    vocab = spacy.blank("xx").vocab
    docs = [Doc(vocab).from_json(row, validate=True) for row in rows_of(path)]
    return [(span.label_, span.text) for doc in docs for span in doc.spans["sc"]]


def dataset_of(path: Path) -> Any:
    # A type checker would take the repository's folder of that name for the library.
    datasets = importlib.import_module("datasets")
    datasets.disable_progress_bars()
    return datasets.Dataset.from_json(str(path), cache_dir=str(path.parent))


def load_huggingface(path: Path) -> Spans:
    from spacy.training.iob_utils import iob_to_biluo, tags_to_entities

    for row in dataset_of(path):
        for label, first, last in tags_to_entities(iob_to_biluo(row["ner_tags"])):
            yield label, "".join(row["tokens"][first : last + 1])


def load_chat(path: Path) -> Spans:
    for row in dataset_of(path):
        answer = row["messages"][-1]["content"].replace("&", "&amp;")
        for element in ElementTree.fromstring(f"<_>{answer}</_>").iterfind(".//*"):
            yield element.tag, "".join(element.itertext())


def load_gliner(path: Path) -> Spans:
    from gliner import GLiNERConfig
    from gliner.data_processing import UniEncoderSpanProcessor

    examples = json.loads(path.read_text(encoding="utf-8"))
    labels = sorted({label for example in examples for _, _, label in example["ner"]})
    processor = UniEncoderSpanProcessor(GLiNERConfig(max_width=100, max_len=10_000), NoTokenizer(), None)
    for example in examples:
        tokens = example["tokenized_text"]
        made = processor.preprocess_example(tokens, example["ner"], {name: i + 1 for i, name in enumerate(labels)})
        for (first, last), label in zip(made["span_idx"].tolist(), made["span_label"].tolist(), strict=True):
            if label > 0:
                yield labels[label - 1], "".join(tokens[first : last + 1])


class NoTokenizer:
    """GLiNER's processor asks for a model's tokenizer, and does not use it to turn spans into targets."""

    unk_token = pad_token = "?"


def load_brat(path: Path) -> Spans:
    from pybrat.parser import BratParser

    # The parser checks each span's text against its offsets.
    return [(entity.type, entity.mention) for example in BratParser().parse(path) for entity in example.entities]


def load_doccano(path: Path) -> Spans:
    import pandas

    table = pandas.DataFrame(rows_of(path))
    if table.isna().to_numpy().any():
        raise ValueError("The rows differ in their keys.")
    return [(label, row.text[start:end]) for row in table.itertuples() for start, end, label in row.label]


def load_label_studio(path: Path) -> Spans:
    from label_studio_sdk.label_interface import LabelInterface

    tasks = json.loads(path.read_text(encoding="utf-8"))
    values = [item["value"] for task in tasks for each in task["annotations"] for item in each["result"]]
    labels = "".join(f'<Label value="{name}"/>' for name in {value["labels"][0] for value in values})
    config = f'<View><Labels name="label" toName="text">{labels}</Labels><Text name="text" value="$text"/></View>'
    if not all(LabelInterface(config).validate_annotation(each) for task in tasks for each in task["annotations"]):
        raise ValueError("Label Studio refuses an annotation.")
    return [(value["labels"][0], value["text"]) for value in values]


def load_csv(path: Path) -> Spans:
    import pandas

    table = pandas.read_csv(path).dropna(subset="label")
    return [(row.label, row.span_text.removeprefix("'")) for row in table.itertuples()]


LOADERS: dict[str, Callable[[Path], Spans]] = {
    "conll": load_conll,
    "spacy-docs": load_spacy_docs,
    "huggingface": load_huggingface,
    "chat": load_chat,
    "gliner": load_gliner,
    "brat": load_brat,
    "doccano": load_doccano,
    "label-studio": load_label_studio,
    "csv": load_csv,
}


def counted(spans: Spans) -> Counter[tuple[str, str]]:
    return Counter((label, "".join(text.split())) for label, text in spans)


def main(program: str, source: str) -> int:
    failures = 0
    with tempfile.TemporaryDirectory() as folder:

        def export(name: str) -> tuple[Path, int]:
            """Gives the file, and the number of spans that the program says it has left out."""
            path = Path(folder, name)
            said = subprocess.run(
                [program, "convert", source, "--to", name, "-o", path], check=True, capture_output=True, text=True
            ).stderr
            return path, sum(int(n.replace(",", "")) for n in re.findall(r"(?m)^Spans .* left out: ([\d,]+)", said))

        expected = counted(load_unified(export("unified")[0]))
        for name, load in LOADERS.items():
            path, left_out = export(name)
            arrived = counted(load(path))
            false, missing = (arrived - expected).total(), (expected - arrived).total()
            failures += false > 0 or missing != left_out
            print(f"{name}: {arrived.total()} arrived, {false} false, {missing} missing, {left_out} announced")
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
