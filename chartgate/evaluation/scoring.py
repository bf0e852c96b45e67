"""Matching predictions to labels, and the micro-averaged scores that follow."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chartgate.schema.dictation import Dictation
from chartgate.schema.observation import Result, Span

Metric = Literal["precision", "recall", "f1", "accepted_error", "accepted_share"]
RESAMPLES = 2000


class Entry(NamedTuple):
    """One predicted or true value. Each member of a multi-select is an entry of its own."""

    concept_id: str
    value: Hashable
    name: str = ""
    value_type: str = ""
    confidence: float | None = None
    status: str | None = None
    flagged: bool = False
    evidence: tuple[Span, ...] = ()

    @property
    def key(self) -> tuple[str, Hashable]:
        return self.concept_id, self.value

    @property
    def accepted(self) -> bool:
        return self.status == "accepted"


@dataclass(frozen=True)
class Match:
    """One dictation's predictions against its labels."""

    id: str
    right: tuple[Entry, ...]
    wrong: tuple[Entry, ...]
    missed: tuple[Entry, ...]
    transcript: str = field(default="", repr=False)

    def predictions(self) -> list[tuple[Entry, bool]]:
        """Each prediction, and whether it is right."""
        return [(entry, True) for entry in self.right] + [(entry, False) for entry in self.wrong]


def match(id: str, predicted: Iterable[Entry], gold: Sequence[Entry], text: str = "") -> Match:
    """Each label matches once; of two equal predictions, the surer one takes it."""
    unmatched = Counter(entry.key for entry in gold)
    right, wrong, missed = [], [], []
    for entry in sorted(predicted, key=lambda e: (not e.accepted, e.flagged, -(e.confidence or 0))):
        if unmatched[entry.key]:
            unmatched[entry.key] -= 1
            right.append(entry)
        else:
            wrong.append(entry)
    for entry in gold:
        if unmatched[entry.key]:
            unmatched[entry.key] -= 1
            missed.append(entry)
    return Match(id, tuple(right), tuple(wrong), tuple(missed), text)


def match_result(result: Result, dictation: Dictation) -> Match:
    predicted = [
        Entry(
            o.id, o.value, o.name, o.value_type, o.confidence, o.status, bool(o.flags), o.evidence
        )
        for o in result.observations
    ]
    gold = [Entry(*label) for label in dictation.labels]
    return match(dictation.id, predicted, gold, dictation.transcript)


class Score:
    """Scores pooled over dictations. A ratio with nothing to count is 0."""

    def __init__(self, matches: Iterable[Match]) -> None:
        self.matches = tuple(matches)
        self.counts = np.array([_counts(row) for row in self.matches], dtype=float).reshape(-1, 5)
        totals = self.counts.sum(axis=0)
        self.right, self.wrong, self.missed = map(int, totals[:3])
        self.accepted_right, self.accepted_wrong = map(int, totals[3:])
        self.precision = self.value("precision")
        self.recall = self.value("recall")
        self.f1 = self.value("f1")
        self.accepted_error = self.value("accepted_error")
        self.accepted_share = self.value("accepted_share")  # Of the true observations.

    def value(self, metric: Metric) -> float:
        return float(_measure(metric, self.counts.sum(axis=0)))

    def resampled(self, metric: Metric) -> NDArray[np.float64]:
        """The metric over bootstrap samples of dictations, the same samples for equal sizes."""
        return _measure(metric, self._resampled_totals)

    @cached_property
    def _resampled_totals(self) -> NDArray[np.float64]:
        size = len(self.counts)
        random = np.random.default_rng(0)
        totals = [
            np.bincount(random.integers(size or 1, size=size), minlength=size) @ self.counts
            for _ in range(RESAMPLES)
        ]
        return np.transpose(totals)

    def interval(self, metric: Metric = "f1") -> tuple[float, float]:
        return central_interval(self.resampled(metric))


def score_results(results: Iterable[Result], dictations: Iterable[Dictation]) -> Score:
    """Scores results against the labelled dictations that gave them, in the same order."""
    return Score(match_result(*pair) for pair in zip(results, dictations, strict=True))


def central_interval(samples: NDArray[np.float64]) -> tuple[float, float]:
    """The middle 95%."""
    low, high = np.quantile(samples, [0.025, 0.975])
    return float(low), float(high)


def _counts(row: Match) -> tuple[int, ...]:
    accepted = (sum(entry.accepted for entry in side) for side in (row.right, row.wrong))
    return len(row.right), len(row.wrong), len(row.missed), *accepted


def _measure(metric: Metric, totals: NDArray[np.float64]) -> NDArray[np.float64]:
    right, wrong, missed, accepted_right, accepted_wrong = totals
    precision, recall = _ratio(right, right + wrong), _ratio(right, right + missed)
    return {
        "precision": precision,
        "recall": recall,
        "f1": _ratio(2 * precision * recall, precision + recall),
        "accepted_error": _ratio(accepted_wrong, accepted_right + accepted_wrong),
        "accepted_share": _ratio(accepted_right, right + missed),
    }[metric]


def _ratio(part: NDArray[np.float64], whole: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(part / np.where(whole > 0, whole, 1))
