"""A dictation cut at the edges of its evidence. Spans may overlap."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping
from itertools import pairwise
from typing import TypeVar

from markupsafe import Markup, escape

from chartgate.formats.display import encodable
from chartgate.schema.observation import Span

Key = TypeVar("Key", bound=Hashable)


def segments(
    transcript: str, evidence: Mapping[Key, Iterable[Span]]
) -> list[tuple[str, tuple[Key, ...]]]:
    """Pieces that join to the transcript, each with the keys whose spans cover it."""
    changes: defaultdict[int, list[tuple[Key, int]]] = defaultdict(list)
    for key, spans in evidence.items():
        for start, end, _ in spans:
            if 0 <= start < end <= len(transcript):
                changes[start].append((key, 1))
                changes[end].append((key, -1))
    covering: Counter[Key] = Counter()
    pieces = []
    for start, end in pairwise(sorted({0, len(transcript), *changes})):
        for key, change in changes.get(start, ()):
            covering[key] += change
            if not covering[key]:
                del covering[key]
        pieces.append((transcript[start:end], tuple(covering)))
    return pieces


def highlight(transcript: str, evidence: Mapping[str, Iterable[Span]]) -> Markup:
    """The transcript as escaped HTML. Each `<mark>` has the keys that cover it as its classes."""
    return Markup(
        "".join(
            f'<mark class="{escape(" ".join(keys))}">{escape(text)}</mark>'
            if keys
            else escape(text)
            for text, keys in segments(encodable(transcript), evidence)
        )
    )
