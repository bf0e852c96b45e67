"""A sequential test that tells, from audited dictations, when a gate's bound no longer holds."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from chartgate.conformal.betting import excess_loss
from chartgate.conformal.gate import Category, Gate

# Shares of the capital that an error-free dictation loses: small for a slight excess of errors,
# large for a gross one.
STAKES = np.array([0.01, 0.03, 0.1, 0.25, 0.5])
# Half the capital is bet from the start. The rest joins over time, half of it by this many
# dictations, so that a long good record cannot hide a later failure.
RESERVE_HALF_LIFE = 200


@dataclass(frozen=True)
class Audit:
    dictations: int
    accepted: int
    wrong: int
    evidence: float  # The most yet seen against the bound; 1 breaks it.
    broken: tuple[str, ...]  # The categories whose bound no longer holds.

    @property
    def holds(self) -> bool:
        return not self.broken


def audit(gate: Gate, dictations: Iterable[Iterable[tuple[str, bool]]]) -> Audit:
    """Tests the gate on randomly audited dictations, in the order of their review.

    Each lists (concept id, was it right) for its auto-accepted observations. However often this
    is asked, a sound gate is ever called broken with probability at most 1 - `gate.confidence`.
    Once broken, it stays so whatever follows.
    """
    audited = [list(dictation) for dictation in dictations]
    watched = [category for category in gate.categories if category.threshold is not None]
    evidence = {}
    for category in watched:
        members = set(category.concept_ids)
        outcomes = [[right for key, right in row if key in members] for row in audited]
        limit = len(watched) / (1 - gate.confidence)
        evidence[category.name] = _evidence(category, [row for row in outcomes if row], limit)
    return Audit(
        dictations=len(audited),
        accepted=sum(map(len, audited)),
        wrong=sum(not right for row in audited for _, right in row),
        evidence=max(evidence.values(), default=0.0),
        broken=tuple(name for name, peak in evidence.items() if peak >= 1),
    )


def _evidence(category: Category, outcomes: list[list[bool]], limit: float) -> float:
    """The highest wealth from betting on excess errors, as a share of what breaks the bound."""
    accepted = np.array([len(row) for row in outcomes], dtype=float)
    wrong = accepted - np.array([sum(row) for row in outcomes])
    wealth, reserve, peak = np.full(len(STAKES), 0.5), 0.5, 1.0
    for step, loss in enumerate(excess_loss(accepted, wrong, category.risk, category.cap), 1):
        joining = reserve / (RESERVE_HALF_LIFE + step)
        reserve -= joining
        wealth = (wealth + joining) * (1 + STAKES * loss / category.risk)
        peak = max(peak, float(wealth.mean()) + reserve)
        if peak >= limit:
            return 1.0
    return peak / limit
