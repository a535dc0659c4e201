"""Spanbench's commands as functions. Each one runs the program, and so gives the same figures as the window.

A source is a path, "PROJECT.spanbench:LAYER", or a list of records such as
{"doc_text": "Osk slept", "annotations": [{"start_idx": 0, "end_idx": 3, "label": "PER"}]}.
Further keywords are the command's options: split="dev" is --split dev, and skip_invalid=True is --skip-invalid.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ._call import Call, Option, Source, SpanbenchError, UsageError

__all__ = ["Option", "Source", "SpanbenchError", "UsageError", "agree", "errors", "read", "score", "show", "suggest"]


def score(reference: Source, prediction: Source | None = None, **options: Option) -> dict[str, Any]:
    """The dictionary of `spanbench score --json`. Leave out `prediction` where the first source holds both."""
    with Call(options) as call:
        predictions = [] if prediction is None else [call.path(prediction, "prediction")]
        return call.summary("score", call.path(reference, "reference"), *predictions)


def errors(reference: Source, prediction: Source, **options: Option) -> list[dict[str, Any]]:
    """A row for each of the prediction's errors, ready for `pandas.DataFrame`."""
    with Call(options) as call:
        return call.rows("errors", call.path(reference, "reference"), call.path(prediction, "prediction"))


def agree(*annotators: Source, **options: Option) -> dict[str, Any]:
    """The dictionary of `spanbench agree --json`, for a source of each annotator's or one that holds them all."""
    with Call(options) as call:
        return call.summary("agree", *call.paths(annotators, "annotator"))


def read(source: Source, **options: Option) -> list[dict[str, Any]]:
    """The documents of a source in any format that Spanbench reads, as records."""
    with Call(options) as call:
        return call.rows("convert", call.path(source, "records"))


def suggest(source: Source, *, models: Sequence[Source] = (), **options: Option) -> list[dict[str, Any]]:
    """Learns from the annotated documents, and gives the others with suggested spans.

    `models` are models' predictions for the learner to read.
    """
    with Call(options) as call:
        layers = [word for path in call.paths(models, "model") for word in ("--with", path)]
        return call.rows("suggest", call.path(source, "records"), *layers)


def show(*sources: Source) -> None:
    """Opens the window on a project, or on gold and predictions side by side, and returns when it is closed."""
    with Call({}) as call:
        call.run(*(call.file(source, f"prediction {n}" if n else "gold") for n, source in enumerate(sources)))
