"""A betting test that the error among accepted observations is below a risk.

A unit is a dictation, or all the dictations of one patient or nurse. Units are independent;
errors inside one may be correlated in any way.
"""

import math
from statistics import NormalDist

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]

# A stake of 1 would lose everything on one wholly wrong unit.
MAX_STAKE = 0.99
# (Share of the capital, share of the stake). The cautious bet serves where errors come in bursts.
BETS = ((0.9, 1.0), (0.1, 0.4))
# Only sizes the stake: a wrong guess costs power, never validity.
ASSUMED_CORRELATION = 0.1


def excess_loss(accepted: Floats, wrong: Floats, risk: float, cap: int) -> Floats:
    """Each unit's errors beyond its allowance, in [-risk, 1 - risk].

    Its mean is positive exactly when the pooled error exceeds the risk, a unit counting for at
    most `cap` observations. A unit with nothing accepted gives 0, and so dilutes nothing.
    """
    return (wrong - risk * accepted) / np.maximum(accepted, cap)


def bet_size(units: float, risk: float, cap: int, level: float) -> float:
    """The bet that best detects the smallest margin that this many units can show."""
    variance = risk * (1 - risk) * (ASSUMED_CORRELATION + (1 - ASSUMED_CORRELATION) / cap)
    best = math.sqrt(2 * math.log(1 / level) / (max(units, 1) * variance))
    return min(best, MAX_STAKE / (1 - risk))


def log_wealth(losses: Floats, bet: float, copies: float = 1) -> Floats:
    """The log of an e-value against a positive mean, for each column of units' losses.

    Bets are constant, so the units' order is irrelevant. `copies` projects to a larger sample.
    """
    each = [
        math.log(capital) + copies * np.log1p(-bet * share * losses).sum(axis=0)
        for capital, share in BETS
    ]
    return np.asarray(np.logaddexp.reduce(each, axis=0))


def is_mean_negative(excess: Floats, level: float, copies: float = 1) -> NDArray[np.bool_]:
    """A large-sample test for each column. It needs no cap, so it sees long units in full.

    Errors are skewed, and a sample tends to lack the worst units, so its own worst counts twice.
    """
    padded = np.vstack([excess, excess.max(axis=0, initial=0) / copies])
    error = padded.std(axis=0) / math.sqrt(len(padded) * copies)
    return np.asarray(padded.mean(axis=0) < NormalDist().inv_cdf(level) * error)


def fewest_units(risk: float, level: float) -> int:
    """About how many error-free units the test needs."""
    gain = math.log1p(MAX_STAKE * risk / (1 - risk))
    return math.ceil(math.log(1 / (level * BETS[0][0])) / gain)
