"""Simulated populations of dictations, whose true error is known at every threshold."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.special import expit

from chartgate.conformal.threshold import THRESHOLDS, Tally


@dataclass(frozen=True)
class World:
    """The population is finite and is sampled with replacement, so its error is the true one."""

    name: str
    odds: float = 2.8  # The mean log-odds of the confidences.
    overconfidence: float = 0  # In log-odds.
    shared: float = 1  # The spread of the log-odds that one dictation's errors share.
    flat_error: float | None = None  # Replaces the error that the confidence implies.
    bursts: float = 0  # The share of dictations that are wholly wrong.
    empty: float = 0  # The share with no observations.
    long_ones: float = 0  # The share that are five times as long, with 25% more wrong.
    size: int = 6000

    @cached_property
    def items(self):
        """Each observation's dictation, its confidence and whether it is wrong."""
        random = np.random.default_rng(0)
        long = np.arange(self.size) < self.long_ones * self.size
        burst = np.arange(self.size) >= (1 - self.bursts) * self.size
        lengths = (1 + random.poisson(random.gamma(8, 1.5, self.size))) * np.where(long, 5, 1)
        unit = np.repeat(np.arange(self.size), lengths * (random.random(self.size) >= self.empty))
        odds = random.normal(self.odds, 1.6, len(unit))
        mood = random.normal(-(self.shared**2) / 2, self.shared, self.size)[unit]
        if self.flat_error is None:
            error = expit(self.overconfidence - odds + mood)
        else:
            error = self.flat_error * np.exp(mood)
        wrong = random.random(len(unit)) < error + 0.25 * long[unit] + burst[unit]
        return unit, expit(odds), wrong

    @cached_property
    def tally(self):
        return Tally.count(*self.items, self.size)

    def draw(self, dictations, random):
        return random.integers(self.size, size=dictations)

    def tally_of(self, rows):
        return Tally(self.tally.accepted[rows], self.tally.wrong[rows])

    def items_of(self, rows):
        """The confidences and errors of these dictations, run together."""
        unit, confidence, wrong = self.items
        edges = np.searchsorted(unit, [rows, rows + 1]).T
        index = np.concatenate([np.arange(*edge) for edge in edges])
        return confidence[index], wrong[index]

    def outcome(self, threshold):
        """The true pooled error among the accepted, and the share of right values accepted."""
        _, confidence, wrong = self.items
        accepted = confidence >= (2 if threshold is None else threshold)
        error = wrong[accepted].mean() if accepted.any() else 0.0
        return error, accepted[~wrong].mean()

    def threshold(self, search, rows):
        chosen = search.loosest(self.tally_of(rows))
        return None if chosen is None else THRESHOLDS[chosen]


WORLDS = (
    World("Calibrated, independent errors", shared=0),
    World("Calibrated, correlated errors"),
    World("Overconfident, correlated errors", odds=3.8, overconfidence=1),
    World("5.3% wrong at any confidence", flat_error=0.053),
    World("5.2% of dictations wholly wrong", odds=5, flat_error=0, bursts=0.052),
    World("2% wholly wrong, the rest calibrated", bursts=0.02),
    World("Half the dictations empty", empty=0.5),
    World("Rare long dictations are worse", long_ones=0.02),
)
