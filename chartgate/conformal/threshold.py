"""Learn-then-Test: the loosest confidence threshold whose error is provably within a risk."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from chartgate.conformal import betting
from chartgate.conformal.betting import Floats

# Strictest first, evenly spaced in log-odds. What is more likely wrong than right never passes.
THRESHOLDS: Floats = np.unique(np.round(1 / (1 + np.exp(-np.arange(0, 8, 0.05))), 4))[::-1]

# The search starts at confidence 1 - multiple * risk, with this share of the error probability.
# The main start is where a fair scorer gives most evidence; the rest rescue a miscalibrated one.
STARTS = ((0.1, 0.01), (0.4, 0.12), (0.8, 0.82), (1.4, 0.02), (2.5, 0.02), (5.0, 0.01))
# A start keeps its share only given this many times the faultless units that would pass it.
START_ROOM = 1.25


@dataclass(frozen=True)
class Tally:
    """Accepted and wrong observations: a row for each unit, a column for each threshold."""

    accepted: Floats
    wrong: Floats
    # Units that must also pass the large-sample test by themselves.
    witnesses: NDArray[np.bool_] | None = None

    @classmethod
    def count(cls, unit: ArrayLike, confidence: ArrayLike, wrong: ArrayLike, units: int) -> "Tally":
        """From one entry an observation; `unit` is an index below `units`."""
        first = np.searchsorted(-THRESHOLDS, -np.asarray(confidence, dtype=float))
        cells = (np.asarray(unit, dtype=int), first)
        counts = np.zeros((2, units, len(THRESHOLDS) + 1))
        np.add.at(counts[0], cells, 1)
        np.add.at(counts[1], cells, np.asarray(wrong, dtype=float))
        totals = counts.cumsum(axis=2)[:, :, :-1]
        return cls(totals[0], totals[1])


@dataclass(frozen=True)
class Search:
    """Everything here must be settled without the calibration data, except for its size."""

    risk: float
    level: float  # The probability of certifying a threshold that breaks the risk.
    cap: int = 1
    presence: float = 1.0  # The share of units expected to hold such an observation.

    def loosest(self, tally: Tally, copies: float = 1) -> int | None:
        """The index in THRESHOLDS of the threshold to use, if one qualifies."""
        passed = self._certified(tally, copies) & self._plain_error_holds(tally, copies)
        accepted = tally.accepted.sum(axis=0)
        chosen = None
        for index in np.flatnonzero(passed).tolist():
            # Low confidences that calibration never met stay in review.
            is_met = chosen is None or accepted[index] > accepted[chosen]
            if is_met or THRESHOLDS[index] >= 1 - self.risk:
                chosen = index
        return chosen

    def units_needed(self, tally: Tally) -> int:
        """Roughly how many units in all would earn a threshold.

        Where no amount of data like this would, the scorer has to learn more: that is put at
        twice the data, and twice what a faultless scorer needs.
        """
        units = len(tally.accepted)
        fewest = betting.fewest_units(self.risk, self.level) / (self.presence or 1)
        for copies in np.geomspace(1.05, max(8, 8 * fewest / max(units, 1)), 40):
            if self.loosest(tally, copies) is not None:
                return math.ceil(units * float(copies))
        return math.ceil(2 * max(units, fewest))

    def _shares(self, units: float) -> Floats:
        """Each threshold's own share. The main start takes over what is out of others' reach."""
        shares = np.zeros(len(THRESHOLDS))
        main, _ = max(STARTS, key=lambda start: start[1])
        for multiple, share in STARTS:
            needed = START_ROOM * betting.fewest_units(self.risk, share * self.level)
            start = multiple if units >= needed else main
            shares[np.abs(THRESHOLDS - (1 - start * self.risk)).argmin()] += share
        return shares

    def _certified(self, tally: Tally, copies: float) -> NDArray[np.bool_]:
        """The thresholds whose capped error is within the risk, all at once.

        This is the fallback procedure (Wiens, 2003): a threshold that passes hands its share of
        the error probability to the next, and one that fails loses it.
        """
        units = len(tally.accepted) * copies * self.presence
        bet = betting.bet_size(units, self.risk, self.cap, self.level)
        losses = betting.excess_loss(tally.accepted, tally.wrong, self.risk, self.cap)
        evidence = betting.log_wealth(losses, bet, copies)
        certified, held = np.zeros(len(THRESHOLDS), dtype=bool), 0.0
        for index, share in enumerate(self._shares(units)):
            held += share
            certified[index] = held > 0 and evidence[index] >= -math.log(held * self.level)
            held *= certified[index]
        return certified

    def _plain_error_holds(self, tally: Tally, copies: float) -> NDArray[np.bool_]:
        """Only narrows the choice among certified thresholds, so it costs no error probability."""
        excess = tally.wrong - self.risk * tally.accepted
        holds = betting.is_mean_negative(excess, self.level, copies)
        if tally.witnesses is not None:
            holds &= betting.is_mean_negative(excess[tally.witnesses], self.level, copies)
        return holds
