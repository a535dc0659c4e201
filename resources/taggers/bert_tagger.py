"""Fine-tunes an encoder for token classification with Hugging Face's Trainer, then tags documents with it."""

import argparse
import random
import sys
import tempfile
from typing import Any

import bio
from protocol import Record, lacking, read_job, send

try:
    import accelerate  # noqa: F401  (Trainer needs it, and says so only after the download.)
    import torch
    import transformers
except ImportError as error:
    lacking(f"{error.name} is not installed.", "pip", "install", "torch", "transformers", "accelerate")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", required=True, help="a name on the Hugging Face Hub, or a folder")
    parser.add_argument("--seed", type=int, default=20261)
    parser.add_argument("--epochs", type=int, default=10)
    parser.add_argument("--patience", type=int, default=3)
    parser.add_argument("--learning-rate", type=float, default=2e-5)
    parser.add_argument("--weight-decay", type=float, default=0.01)
    parser.add_argument("--batch-size", type=int, default=4)
    parser.add_argument("--accumulation", type=int, default=2)
    parser.add_argument("--window", type=int, default=64, help="tokens; windows overlap by a quarter")
    return parser.parse_args()


class Corpus:
    """Documents as overlapping windows of tokens."""

    def __init__(self, records: list[Record], labels: list[str], tokenizer: Any, window: int) -> None:
        self.gold = [
            {(s["start_idx"], s["end_idx"], labels.index(s["label"])) for s in record.get("annotations", [])}
            for record in records
        ]
        encoded = tokenizer(
            [record["doc_text"] for record in records],
            max_length=window,
            stride=window // 4,
            truncation=True,
            return_overflowing_tokens=True,
            return_offsets_mapping=True,
        )
        self.owners = encoded["overflow_to_sample_mapping"]
        self.offsets = [
            bio.trimmed(records[owner]["doc_text"], offsets)
            for offsets, owner in zip(encoded["offset_mapping"], self.owners, strict=True)
        ]
        self.windows = [
            {"input_ids": ids, "labels": bio.encode(offsets, self.gold[owner])}
            for ids, offsets, owner in zip(encoded["input_ids"], self.offsets, self.owners, strict=True)
        ]

    def spans(self, logits: Any) -> list[dict[bio.Span, float]]:
        chances, tags = torch.as_tensor(logits).softmax(-1).max(-1)
        by_document: list[list[Any]] = [[] for _ in self.gold]
        for i, owner in enumerate(self.owners):
            by_document[owner].append((self.offsets[i], tags[i].tolist(), chances[i].tolist()))
        return [bio.decode(windows) for windows in by_document]

    def f1(self, logits: Any) -> float:
        pairs = list(zip(self.gold, self.spans(logits), strict=True))
        total = sum(len(gold) + len(found) for gold, found in pairs)
        return 2 * sum(len(gold & found.keys()) for gold, found in pairs) / max(1, total)


class Reporter(transformers.TrainerCallback):  # type: ignore[misc]
    def on_step_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        best = "" if state.best_metric is None else f", validation F1 {100 * state.best_metric:.1f}"
        send(message=f"Training: epoch {state.epoch:.1f} of up to {args.num_train_epochs}{best}")


def main() -> None:
    args = parse_arguments()
    job = read_job()
    if not job.validation:
        if len(job.train) < 2:
            sys.exit("Training needs at least two documents.")
        # The same for every seed, so that the seeds differ in training alone.
        random.Random(0).shuffle(job.train)
        cut = max(1, len(job.train) // 5)
        job.validation, job.train = job.train[:cut], job.train[cut:]

    send(message=f"Loading {args.model}")
    transformers.set_seed(args.seed)
    tokenizer = transformers.AutoTokenizer.from_pretrained(args.model)
    model = transformers.AutoModelForTokenClassification.from_pretrained(
        args.model, num_labels=2 * len(job.labels) + 1, ignore_mismatched_sizes=True
    )
    train, validation, wanted = (
        Corpus(records, job.labels, tokenizer, args.window) for records in (job.train, job.validation, job.predict)
    )
    with tempfile.TemporaryDirectory(dir=sys.path[0]) as folder:
        trainer = transformers.Trainer(
            model=model,
            args=transformers.TrainingArguments(
                folder,
                seed=args.seed,
                num_train_epochs=args.epochs,
                learning_rate=args.learning_rate,
                weight_decay=args.weight_decay,
                per_device_train_batch_size=args.batch_size,
                gradient_accumulation_steps=args.accumulation,
                eval_strategy="epoch",
                save_strategy="epoch",
                save_total_limit=1,
                save_only_model=True,
                load_best_model_at_end=True,
                metric_for_best_model="f1",
                disable_tqdm=True,
                report_to="none",
            ),
            train_dataset=train.windows,
            eval_dataset=validation.windows,
            data_collator=transformers.DataCollatorForTokenClassification(tokenizer),
            compute_metrics=lambda result: {"f1": validation.f1(result.predictions)},
            callbacks=[transformers.EarlyStoppingCallback(args.patience), Reporter()],
        )
        trainer.train()
        send(message="Tagging")
        trainer.compute_metrics = None
        tagged = wanted.spans(trainer.predict(wanted.windows).predictions)
    for record, spans in zip(job.predict, tagged, strict=True):
        annotations = [
            {"start_idx": start, "end_idx": end, "label": job.labels[label], "confidence": round(chance, 4)}
            for (start, end, label), chance in spans.items()
        ]
        send(doc_id=record["doc_id"], annotations=annotations)


if __name__ == "__main__":
    main()
