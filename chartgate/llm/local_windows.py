"""A dictation as short windows, each with the rows to ask about. Also used in training."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from chartgate.llm.local_prompting import Prompting
from chartgate.schema.concept import Concept, Schema
from chartgate.text.view import View, normalize

_STEM_LETTERS = 5
_UNCUT_CHARACTERS = 400
_RIVAL_SHARE = 0.25  # A row that scores less than this share of the best one is not asked.


@dataclass(frozen=True, slots=True)
class Window:
    view: View = field(repr=False)
    sentences: tuple[tuple[int, int], ...]  # Ranges of the view's tokens.
    concepts: tuple[Concept, ...]

    @property
    def text(self) -> str:
        return self.view.words(self.sentences[0][0], self.sentences[-1][1])

    def quote(self, phrase: str) -> str:
        """The sentence, as dictated, that shares most words with the phrase; or them all."""
        wanted = _spelled(phrase)
        shared = {(a, b): len(wanted & _stems(self.view.words(a, b))) for a, b in self.sentences}
        start, end = max(shared, key=shared.__getitem__)
        if not shared[start, end]:
            start, end = self.sentences[0][0], self.sentences[-1][1]
        return self.view.original(start, end)[2]

    def as_dictated(self, words: str) -> str | None:
        """The transcript's own spelling of words copied from the window, if they stand there."""
        at = f" {self.text} ".find(f" {words} ")
        if at < 0:
            return None
        start = self.sentences[0][0] + self.text.count(" ", 0, at)
        return self.view.original(start, start + len(words.split()))[2]


def _stems(text: str) -> frozenset[str]:
    words = re.findall(r"\d+(?:\.\d+)?|[^\W\d_]+", re.sub(r"\[\w+\]", "", text))  # No speaker tags.
    return frozenset(word.removesuffix("s")[:_STEM_LETTERS] for word in words if word != "s")


def _spelled(phrase: str) -> frozenset[str]:
    return _stems(normalize(phrase))


class Windower:
    def __init__(self, schema: Schema, prompting: Prompting) -> None:
        self.schema = schema
        self.prompting = prompting
        self._rows = [concept for concept in schema if concept.unit_of is None]
        self._names = {row: [_spelled(n) for n in (row.name, *row.synonyms)] for row in schema}
        self._options = {row: [_spelled(option) for option in _options(row)] for row in schema}
        self._rows_with: defaultdict[str, list[Concept]] = defaultdict(list)
        for row in self._rows:
            for stem in set().union(*self._names[row], *self._options[row]):
                self._rows_with[stem].append(row)
        self._place = {row: place for place, row in enumerate(self._rows)}
        self._rarity = {
            stem: math.log(1 + len(schema) / len(rows)) for stem, rows in self._rows_with.items()
        }

    def windows(self, transcript: str) -> list[Window]:
        view = View(transcript)
        limit = self.prompting.window_characters
        groups: list[list[tuple[int, int]]] = []
        for start, end in _pieces(view, limit):
            if not groups or view.offsets[end] - view.offsets[groups[-1][0][0]] > limit:
                groups.append([])
            groups[-1].append((start, end))
        return [
            Window(view, tuple(group), self._shortlist([view.words(*piece) for piece in group]))
            for group in groups
        ]

    def support(self, concept: Concept, value: str, text: str) -> float:
        """How much of the row's name and of the value stands in the text."""
        heard = _stems(text)
        said = self._best([_spelled(value)], heard)
        if self.prompting.is_written(concept):  # Free text is copied, so it must be there.
            return said
        return said + self._best(self._names[concept], heard)

    def _shortlist(self, sentences: list[str]) -> tuple[Concept, ...]:
        rows = self._rows
        if len(rows) > self.prompting.shortlist:
            ranked = sorted(pair for sentence in sentences for pair in self._mentioned(sentence))
            places = list(dict.fromkeys(place for _, place in ranked))
            rows = [rows[place] for place in places[: self.prompting.shortlist]]
        pairs = ((row, self.schema.unit_row(row)) for row in rows)
        return tuple(row for pair in pairs for row in pair if row is not None)

    def _mentioned(self, sentence: str) -> list[tuple[float, int]]:
        """The rows that a sentence may be about, as (negated score, place)."""
        heard = _stems(sentence)
        scores = {
            row: self._best(self._names[row], heard) + self._best(self._options[row], heard)
            for row in {row for stem in heard for row in self._rows_with.get(stem, ())}
        }
        floor = _RIVAL_SHARE * max(scores.values(), default=0)
        return [(-score, self._place[row]) for row, score in scores.items() if score >= floor]

    def _best(self, phrases: list[frozenset[str]], heard: frozenset[str]) -> float:
        """The weight of a phrase's words that were heard, times their share of the phrase."""
        return max(
            (self._weight(p & heard) ** 2 / self._weight(p) for p in phrases if p & heard),
            default=0.0,
        )

    def _weight(self, words: frozenset[str]) -> float:
        unseen = math.log(1 + len(self.schema))
        return math.fsum(self._rarity.get(word, unseen) for word in words)


def _options(concept: Concept) -> list[str]:
    """The options that say which row is meant."""
    synonyms = [word for words in concept.option_synonyms.values() for word in words]
    return [o for o in (*concept.options, *synonyms) if o.casefold() not in ("yes", "no")]


def _pieces(view: View, limit: int) -> Iterator[tuple[int, int]]:
    """Sentences; one that is far longer than a window is cut between words."""
    longest = max(limit, _UNCUT_CHARACTERS)
    for start, end, _ in view.sentences:
        for token in range(start + 1, end):
            if view.offsets[token + 1] - view.offsets[start] > longest:
                yield start, token
                start = token
        yield start, end
