"""Conformal active learning: which unlabelled dictations would teach the scorer most."""

import math
import warnings
from collections.abc import Iterable, Sequence

import numpy as np

from chartgate.conformal.betting import Floats

COVERAGE = 0.9
UNCALIBRATED = (0.5, 0.5)
SHORTLIST_PER_PICK = 3
CONFIDENT_SHARE = 0.1


def label_bounds(right: Sequence[float], wrong: Sequence[float]) -> tuple[float, float]:
    """Label-conditional conformal bounds, from held-out confidences of right and wrong values.

    A value's set holds "right" from the first bound up, and "wrong" up to the second.
    """
    ranks = [math.ceil(COVERAGE * (len(side) + 1)) for side in (right, wrong)]
    if ranks[0] > len(right) or ranks[1] > len(wrong):
        return UNCALIBRATED
    return sorted(right)[-ranks[0]], sorted(wrong)[ranks[1] - 1]


def uncertainty(confidences: Iterable[float], bounds: Sequence[float] = UNCALIBRATED) -> float:
    """Over a dictation's values, the sum of the mean nonconformity of each one's conformal set."""
    total = 0.0
    for confidence in confidences:
        may_be_right, may_be_wrong = confidence >= bounds[0], confidence <= bounds[1]
        if may_be_right == may_be_wrong:
            total += 0.5
        else:
            total += 1 - confidence if may_be_right else confidence
    return total


def shortlist(uncertainties: Sequence[float], picks: int) -> list[int]:
    """Indexes of the most uncertain dictations, with a share of the most confident."""
    ranked = sorted(range(len(uncertainties)), key=lambda index: -uncertainties[index])
    size = min(len(ranked), SHORTLIST_PER_PICK * picks)
    confident = int(CONFIDENT_SHARE * size)
    return ranked[: size - confident] + ranked[len(ranked) - confident :]


def representatives(embeddings: Floats, picks: int, seed: int = 0) -> list[int]:
    """The row nearest the centre of each of `picks` k-means clusters."""
    if picks >= len(embeddings) or picks == 0:
        return list(range(min(picks, len(embeddings))))
    from scipy.cluster.vq import kmeans2

    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # An empty cluster's centre takes the nearest free row.
        centres, _ = kmeans2(embeddings, _spread_out(embeddings, picks, seed), minit="matrix")
    # Squared distances, less a constant for each centre. Rounded, so that the earlier of two
    # equally near rows wins on every machine.
    distances = ((embeddings**2).sum(axis=1) - 2 * centres @ embeddings.T).round(9)
    chosen: list[int] = []
    for row in distances:
        row[chosen] = np.inf
        chosen.append(int(row.argmin()))
    return chosen


def _spread_out(points: Floats, count: int, seed: int) -> Floats:
    """The k-means++ start. SciPy's own is quadratic in `count`."""
    random, lengths = np.random.default_rng(seed), (points**2).sum(axis=1)
    nearest, chosen = np.full(len(points), np.inf), [int(random.integers(len(points)))]
    while len(chosen) < count:
        last = chosen[-1]
        nearest = np.minimum(nearest, lengths + lengths[last] - 2 * (points @ points[last]))
        weights = np.maximum(nearest, 1e-12)
        chosen.append(int(random.choice(len(points), p=weights / weights.sum())))
    return points[chosen]
