"""Every passage of a note that might document each line of a rubric, with its signals."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from chartgate.filters.grounding import locate_all
from chartgate.rules.context import Context
from chartgate.semantic.comparison import Comparer, Comparison, Nearness
from chartgate.semantic.criteria import Criterion, read_criteria
from chartgate.semantic.embeddings import Embedder
from chartgate.semantic.note import Note, Passage
from chartgate.semantic.spelling import mend
from chartgate.semantic.vocabulary import SLIGHT, Vocabulary, written_tokens
from chartgate.text.words import stem, stems

MAX_EMBEDDED = 1_000  # Passages of one note, and its distinct words.
SHORTLIST = 12  # Passages compared with a criterion: this many by words, and as many by meaning.
_UNRELATED, _SYNONYMOUS = 0.35, 0.85  # Cosines of two single words.


class Assessment(NamedTuple):
    note: Note
    comparisons: list[list[Comparison]]  # By line.


class Assessor:
    def __init__(self, lines: Sequence[str], vocabulary: Vocabulary, embedder: Embedder | None):
        self.criteria = read_criteria(lines, vocabulary)
        self._vocabulary, self._embedder = vocabulary, embedder
        flat = [criterion for line in self.criteria for criterion in line]
        own_words = {word for criterion in flat for word in criterion.text.split()}
        self._spellings = sorted(own_words | vocabulary.spellings)
        self._known = {"", *map(stem, self._spellings)}
        texts = sorted({c.text for c in flat} | {need.said for c in flat for need in c.needs})
        self._vectors = dict(zip(texts, embedder.embed(texts), strict=True)) if embedder else {}

    def assess(self, context: Context) -> Assessment:
        note = Note(context, self._mended(written_tokens(context.view)), self._vocabulary)
        passages = list(note.passages())
        comparer = Comparer(note, self._vocabulary, self._known, self._nearness(note))
        asked = [
            (line, criterion)
            for line, criteria in enumerate(self.criteria)
            for criterion in criteria
            if not criterion.is_demographic
        ]
        by_line: list[list[Comparison]] = [[] for _ in self.criteria]
        if not (asked and passages):
            return Assessment(note, by_line)
        criteria = [criterion for _, criterion in asked]
        lines = np.array([line for line, _ in asked])
        overlaps = _overlaps(note, criteria, passages)
        cosines = self._cosines(note, criteria, passages, overlaps)
        for row, (line, criterion) in enumerate(asked):
            located = list(_located(note, criterion))
            chosen = {int(i) for by in (overlaps, cosines) for i in _best(by[row], SHORTLIST)}
            for column in sorted(chosen):
                passage, others = passages[column], lines != line
                comparison = comparer.compare(criterion, passage)
                cosine, overlap = cosines[row, column], overlaps[row, column]
                comparison.signals.update(
                    cosine=float(cosine),
                    lead=float(cosine - cosines[others, column].max(initial=0)),
                    claimed=float(max(overlaps[others, column].max(initial=0) - overlap, 0)),
                    located=max(
                        (s for a, b, s in located if passage.start <= a and b <= passage.end),
                        default=0.0,
                    ),
                )
                by_line[line].append(comparison)
        for comparisons in by_line:
            against = max(
                (c.signals["weakest"] * c.signals["nearness"] for c in comparisons if c.veto),
                default=0.0,
            )
            for comparison in comparisons:
                comparison.signals["contradicted"] = max(
                    against - comparison.signals["nearness"] + 0.2, 0
                )
        return Assessment(note, by_line)

    def _mended(self, tokens: list[str]) -> list[str]:
        unknown = {token for token in tokens if stem(token) not in self._known}
        mended = {token: mend(token, self._spellings) for token in unknown}
        return [mended.get(token) or token for token in tokens]

    def _nearness(self, note: Note) -> Nearness:
        if self._embedder is None:
            return lambda said: {}
        words = [word for word in dict.fromkeys(note.tokens) if word.isalpha() and stem(word)]
        words = words[:MAX_EMBEDDED]
        vectors = self._embedder.embed([self._vocabulary.abbreviations.get(w, w) for w in words])

        @cache
        def nearness(said: str) -> dict[str, float]:
            shares = (vectors @ self._vectors[said] - _UNRELATED) / (_SYNONYMOUS - _UNRELATED)
            near = {words[i]: min(float(shares[i]), 1.0) for i in np.flatnonzero(shares > 0)}
            # "Pillow" is close to "extra pillows" only because it is a part of it.
            return {word: share for word, share in near.items() if stem(word) not in stems(said)}

        return nearness

    def _cosines(
        self, note: Note, criteria: list[Criterion], passages: list[Passage], overlaps: np.ndarray
    ) -> np.ndarray:
        """Of a very long note, only the passages that share most words with the rubric."""
        cosines = np.zeros_like(overlaps)
        if self._embedder:
            columns = np.argsort(-overlaps.max(axis=0), kind="stable")[:MAX_EMBEDDED]
            spelled = [self._vocabulary.abbreviations.get(token, token) for token in note.tokens]
            texts = [" ".join(spelled[passages[i].start : passages[i].end]) for i in columns]
            asked = np.array([self._vectors[criterion.text] for criterion in criteria])
            cosines[:, columns] = asked @ self._embedder.embed(texts).T
        return cosines


def _overlaps(note: Note, criteria: list[Criterion], passages: list[Passage]) -> np.ndarray:
    """The share of each criterion's words and amounts that each passage holds."""
    holding: dict[str, list[int]] = {}
    for column, (start, end, _) in enumerate(passages):
        for word in {term.word for term in note.terms(start, end)}:
            holding.setdefault(word, []).append(column)
    starts, ends = np.array([passage[:2] for passage in passages]).T
    overlaps = np.zeros((len(criteria), len(passages)), np.float32)
    for row, criterion in zip(overlaps, criteria, strict=True):
        for need in criterion.needs:
            row[holding.get(need.word, [])] += need.weight
        for asked in criterion.amounts:
            places = np.array([*(a.start for a in note.amounts_at.values() if asked.agrees(a)), -1])
            places.sort()
            row += places.searchsorted(starts) < places.searchsorted(ends)
        row /= max(sum(need.weight for need in criterion.needs) + len(criterion.amounts), SLIGHT)
    return overlaps


def _best(scores: np.ndarray, count: int) -> list[int]:
    return [index for index in np.argsort(-scores, kind="stable")[:count] if scores[index] > 0]


def _located(note: Note, criterion: Criterion) -> Iterator[tuple[int, int, float]]:
    """Where the matching gate finds the line's own words."""
    view = note.context.view
    for place in locate_all(view.transcript, criterion.text):
        yield *view.locate(place.start, place.end), place.similarity
