"""One confidence for each claim."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from chartgate.files import load_json
from chartgate.merge.features import COLUMN, Matrix
from chartgate.merge.forest import Forest, Scores
from chartgate.merge.lexicon import Lexicon

GENERIC_SCORER = Path(__file__).parents[1] / "data" / "scorer.json"


@dataclass(frozen=True, eq=False)
class Scorer:
    lexicon: Lexicon
    forest: Forest

    @staticmethod
    @cache
    def generic() -> "Scorer":
        """The shipped one, which knows no flowsheet."""
        return Scorer(Lexicon(), Forest.from_dict(load_json(GENERIC_SCORER)))

    @staticmethod
    def blank() -> "Scorer":
        empty = {"features": list(COLUMN), "columns": [], "thresholds": [], "leaves": []}
        return Scorer(Lexicon(), Forest.from_dict(empty))

    def logits(self, rows: Matrix) -> Scores:
        """A source that scores its own claims, as a rubric does, gives the starting logit."""
        return np.asarray(self.forest.logits(rows) + rows[:, COLUMN["prior_logit"]])

    def to_dict(self) -> dict[str, Any]:
        return {"lexicon": self.lexicon.to_dict(), "forest": self.forest.to_dict()}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Scorer":
        return cls(Lexicon.from_dict(stored["lexicon"]), Forest.from_dict(stored["forest"]))


def probability(logits: Scores) -> Scores:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -9, 9))))
