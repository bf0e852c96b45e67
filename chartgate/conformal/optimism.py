"""Correcting for dictations that the rules were written from."""

import numpy as np
from numpy.typing import NDArray

from chartgate.conformal.threshold import Tally

# Error on unseen dictations less error on those behind the rules; see benchmarks/gate_synur.py.
MEASURED_OPTIMISM = 0.01
# With fewer unseen units than this, their error says too little to replace that figure.
ENOUGH_UNSEEN = 30


def without_optimism(tally: Tally, seen: NDArray[np.bool_]) -> Tally:
    """Charges the seen units, at each threshold, at least the error rate of the unseen ones.

    That rate is itself an estimate, so the unseen units must also bear out the risk on their own.
    """
    enough = np.count_nonzero(tally.accepted[~seen, -1]) >= ENOUGH_UNSEEN
    gap = np.maximum(tally.error(~seen) - tally.error(seen), 0 if enough else MEASURED_OPTIMISM)
    charged = tally.wrong + seen[:, None] * gap * tally.accepted
    return Tally(tally.accepted, np.minimum(charged, tally.accepted), ~seen if enough else None)
