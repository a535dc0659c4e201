"""Between spans and BIO tags over a tokenizer's offsets. Tag 0 is O; label n has B at 2n + 1 and I at 2n + 2."""

from collections.abc import Iterable, Sequence

Offset = tuple[int, int]
Span = tuple[int, int, int]
IGNORED = -100


def trimmed(text: str, offsets: Iterable[Offset]) -> list[Offset]:
    """Some tokenizers, such as ModernBERT's, count the space before a word. A token of white space gets no extent."""
    kept = []
    for start, end in offsets:
        token = text[start:end]
        first = start + len(token) - len(token.lstrip())
        kept.append((first, first + len(token.strip())))
    return kept


def encode(offsets: Sequence[Offset], spans: Iterable[Span]) -> list[int]:
    """Of spans that overlap, the longest is taught. Special tokens have no extent, and are ignored by the loss."""
    tags = [0 if end > start else IGNORED for start, end in offsets]
    for first, last, label in sorted(spans, key=lambda span: span[0] - span[1]):
        inside = [i for i, (start, end) in enumerate(offsets) if max(start, first) < min(end, last)]
        if all(tags[i] == 0 for i in inside):
            for i in inside:
                tags[i] = 2 * label + (1 if offsets[i][0] <= first else 2)
    return tags


def decode(windows: Iterable[tuple[Sequence[Offset], Sequence[int], Sequence[float]]]) -> dict[Span, float]:
    """Takes each token's tag from the window in which it stands furthest from an edge. Gives confidences too."""
    tokens: dict[Offset, tuple[int, int, float]] = {}
    for offsets, tags, chances in windows:
        for i, (start, end) in enumerate(offsets):
            if end > start:
                vote = (min(i, len(offsets) - 1 - i), tags[i], chances[i])
                tokens[start, end] = max(vote, tokens.get((start, end), vote))
    spans: list[tuple[Span, float]] = []
    previous = 0
    for (start, end), (_, tag, chance) in sorted(tokens.items()):
        label = (tag - 1) // 2
        if tag > 0 and tag % 2 == 0 and previous in (tag - 1, tag):
            spans[-1] = ((spans[-1][0][0], end, label), min(chance, spans[-1][1]))
        elif tag > 0:
            spans.append(((start, end, label), chance))
        previous = tag
    return dict(spans)
