"""One confidence for each claim."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from chartgate.files import load_json
from chartgate.merge.features import COLUMN, Features
from chartgate.merge.forest import Forest, Scores, grow
from chartgate.merge.lexicon import Lexicon
from chartgate.merge.linear import Linear, fit_linear

GENERIC_SCORER = Path(__file__).parents[1] / "data" / "scorer.json"
TREES = 60
MAX_CAUTION = 7
START_ROWS = 500  # The shipped scorer counts for as much as this many labelled claims.


@dataclass(frozen=True, eq=False)
class Scorer:
    lexicon: Lexicon
    forest: Forest
    linear: Linear | None = None

    @staticmethod
    @cache
    def generic() -> "Scorer":
        """The shipped one, which knows no flowsheet."""
        return Scorer(Lexicon(), Forest.from_dict(load_json(GENERIC_SCORER)))

    @staticmethod
    def blank() -> "Scorer":
        """For a source that scores its own claims, as a rubric's does."""
        empty = {"features": list(COLUMN), "columns": [], "thresholds": [], "leaves": []}
        return Scorer(Lexicon(), Forest.from_dict(empty))

    def logits(self, features: Features) -> Scores:
        logits = self.forest.logits(features.rows) + features.rows[:, COLUMN["prior_logit"]]
        return np.asarray(logits + self.linear.logits(features) if self.linear else logits)

    def corrected(
        self, lexicon: Lexicon, features: Features, right: Sequence[bool], names: Sequence[str]
    ) -> "Scorer":
        """The mean of a linear model and of trees, each of which starts from this scorer.

        The better an LLM's own confidence predicts the labels, the less else is learned.
        """
        if not right:
            return self
        rows, llm = features.rows, COLUMN["llm_logit"]
        start, own = self.forest.logits(rows), rows[:, COLUMN["prior_logit"]].astype(float)
        trust = _trust(rows[:, llm].astype(float), start + own, right)
        caution = 1 + MAX_CAUTION * min(trust, 1)
        linear, weight = fit_linear(features, right, start, own, caution)
        kept = START_ROWS / (START_ROWS + len(right))
        begun = kept * start + own + trust * (rows[:, llm] - 3)
        trees = grow(rows, right, begun, names, TREES, caution)
        forest = (self.forest * (weight + kept) + trees) * 0.5
        return Scorer(lexicon, forest, linear.halved(trust * np.eye(len(COLUMN))[llm], -3 * trust))

    def to_dict(self) -> dict[str, Any]:
        linear = self.linear.to_dict() if self.linear else None
        return {
            "lexicon": self.lexicon.to_dict(),
            "forest": self.forest.to_dict(),
            "linear": linear,
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Scorer":
        linear = Linear.from_dict(stored["linear"]) if stored["linear"] else None
        return cls(Lexicon.from_dict(stored["lexicon"]), Forest.from_dict(stored["forest"]), linear)


def probability(logits: Scores) -> Scores:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -9, 9))))


def _trust(llm: Scores, local: Scores, right: Sequence[bool]) -> float:
    """The weight of the LLM's logit beside the local one, by a few Newton steps."""
    if not llm.any():
        return 0.0
    design, weights = np.column_stack([llm, local, np.ones(len(llm))]), np.zeros(3)
    for _ in range(10):
        chance = probability(design @ weights)
        curvature = design.T * (chance * (1 - chance)) @ design + np.eye(3)
        weights += np.linalg.solve(curvature, design.T @ (np.array(right) - chance) - weights)
    return max(float(weights[0]), 0.0)
