"""How well confidences match outcomes."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

BINS = 10


class Bin(NamedTuple):
    confidence: float
    accuracy: float
    size: int


@dataclass(frozen=True)
class Reliability:
    brier: float
    ece: float  # Expected calibration error, over bins of equal width.
    bins: tuple[Bin, ...]


def reliability(confidence: ArrayLike, right: ArrayLike) -> Reliability:
    """Needs at least one value."""
    stated, outcome = np.asarray(confidence, dtype=float), np.asarray(right, dtype=float)
    index = np.minimum((stated * BINS).astype(int), BINS - 1)
    inside = [index == number for number in np.unique(index)]
    bins = [Bin(float(stated[i].mean()), float(outcome[i].mean()), int(i.sum())) for i in inside]
    ece = sum(row.size * abs(row.confidence - row.accuracy) for row in bins) / len(stated)
    return Reliability(float(((stated - outcome) ** 2).mean()), ece, tuple(bins))


def risk_curve(confidence: ArrayLike, right: ArrayLike) -> list[tuple[float, int, int]]:
    """(Threshold, right, wrong) for what each distinct threshold would accept, strictest first."""
    negated, index = np.unique(-np.asarray(confidence, dtype=float), return_inverse=True)
    hits = np.bincount(index, weights=np.asarray(right, dtype=float)).cumsum()
    totals = np.bincount(index).cumsum()
    return [(-float(t), int(h), int(n - h)) for t, h, n in zip(negated, hits, totals, strict=True)]
