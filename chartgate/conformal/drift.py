"""A warning, needing no labels, that new dictations score unlike the calibration set."""

import math
from collections.abc import Iterable, Sequence

import numpy as np

FEWEST_DICTATIONS = 20
REFERENCE_SIZE = 1000
FALSE_ALARM = 0.001
# A large batch would otherwise show any difference at all, such as a refitted scorer's.
SMALLEST_DISTANCE = 0.2
SMALLEST_SHIFT = 0.02


def dictation_score(confidences: Iterable[float]) -> float:
    """The mean confidence of one dictation's observations, or 0 if it has none."""
    values = list(confidences)
    return math.fsum(values) / len(values) if values else 0.0


def reference_scores(scores: Sequence[float]) -> tuple[float, ...]:
    """The calibration dictations' scores, sorted and thinned for storing."""
    step = math.ceil(len(scores) / REFERENCE_SIZE) or 1
    return tuple(round(score, 4) for score in sorted(scores)[step // 2 :: step])


def drift_warning(reference: Sequence[float], scores: Sequence[float]) -> str | None:
    """A two-sample Kolmogorov-Smirnov test on `dictation_score` values."""
    if min(len(reference), len(scores)) < FEWEST_DICTATIONS:
        return None
    old, new = np.sort(reference), np.sort(np.round(scores, 4))
    points = np.concatenate([old, new])
    old_share, new_share = (np.searchsorted(s, points, "right") / len(s) for s in (old, new))
    distance = np.abs(old_share - new_share).max()
    chance = math.sqrt(math.log(2 / FALSE_ALARM) / 2 * (1 / len(old) + 1 / len(new)))
    # Scores bunched near 1 can be far apart in rank and no different in practice.
    levels = np.linspace(0.05, 0.95, 19)
    shift = np.abs(np.quantile(old, levels) - np.quantile(new, levels)).mean()
    if distance <= max(chance, SMALLEST_DISTANCE) or shift < SMALLEST_SHIFT:
        return None
    return (
        f"Drift: {len(new)} dictations score unlike the calibration set (mean confidence "
        f"{new.mean():.2f} against {old.mean():.2f}). The gate's bound may not hold for them: "
        "audit a sample, or refit on dictations like these."
    )
