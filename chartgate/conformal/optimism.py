"""Correcting for dictations that the rules were written from."""

import numpy as np
from numpy.typing import NDArray

from chartgate.conformal.betting import Floats
from chartgate.conformal.threshold import Tally

# Error on unseen dictations less error on those behind the rules; see benchmarks/gate_synur.py.
MEASURED_OPTIMISM = 0.01
# With fewer unseen units than this, their error says too little to replace that figure.
ENOUGH_UNSEEN = 40
# From this share of unseen units up, the bound's own margin covers the noise in their error.
SAFE_UNSEEN_SHARE = 0.4
# Errors are compared over this many neighbouring thresholds, so that no single one makes a gap.
WINDOW = 25


def without_optimism(tally: Tally, seen: NDArray[np.bool_]) -> Tally:
    """Charges the seen units, at each threshold, at least the error rate of the unseen ones.

    That rate is itself an estimate, so a small share of them must also bear out the risk alone.
    """
    enough = np.count_nonzero(tally.accepted[~seen, -1]) >= ENOUGH_UNSEEN
    gap = _error(tally, ~seen) - _error(tally, seen)
    gap = np.maximum(gap, 0 if enough else MEASURED_OPTIMISM)
    charged = tally.wrong + seen[:, None] * gap * tally.accepted
    witnesses = ~seen if enough and np.mean(~seen) < SAFE_UNSEEN_SHARE else None
    return Tally(tally.accepted, np.minimum(charged, tally.accepted), witnesses)


def _error(tally: Tally, units: NDArray[np.bool_]) -> Floats:
    wrong, accepted = (
        np.convolve(counts[units].sum(axis=0), np.ones(WINDOW), "same")
        for counts in (tally.wrong, tally.accepted)
    )
    return np.asarray(wrong / np.maximum(accepted, 1))
