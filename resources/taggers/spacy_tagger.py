"""Tags documents with an installed spaCy pipeline, and maps its labels to the ontology's."""

import argparse

from protocol import lacking, read_job, send


def label_map(text: str) -> dict[str, str]:
    return dict(pair.strip().split("=", 1) for pair in text.split(",") if pair.strip())


def mapped(label: str, names: dict[str, str]) -> str:
    """Empty for a label that is to be left out. One that the ontology lacks is sent, and so counted as dropped."""
    return names.get(label, names.get("*", label))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="a pipeline's name or folder")
    parser.add_argument("--map", type=label_map, default={}, help="such as PERSON=PER,DATE=; * is all others")
    args = parser.parse_args()
    job = read_job()
    try:
        import spacy
    except ImportError as error:
        lacking(f"{error.name} is not installed.", "pip", "install", *sorted({"spacy", error.name or "spacy"}))
    send(message=f"Loading {args.model}")
    try:
        pipeline = spacy.load(args.model)
    except OSError:
        lacking(f"spaCy has no pipeline {args.model}.", "spacy", "download", args.model)
    send(message="")
    texts = [record["doc_text"] for record in job.predict]
    pipeline.max_length = max(pipeline.max_length, *map(len, texts))
    for record, document in zip(job.predict, pipeline.pipe(texts), strict=True):
        if document.text != record["doc_text"]:
            send(doc_id=record["doc_id"], error="spaCy's tokenizer changed the text, so its offsets do not hold.")
            continue
        spans = [
            {"start_idx": entity.start_char, "end_idx": entity.end_char, "label": label}
            for entity in document.ents
            if (label := mapped(entity.label_, args.map))
        ]
        send(doc_id=record["doc_id"], annotations=spans)


if __name__ == "__main__":
    main()
