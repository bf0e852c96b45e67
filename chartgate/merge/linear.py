"""A logistic model over the features and the words around a claim. It smooths the trees."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from chartgate.merge.features import COLUMN, Features, Matrix
from chartgate.merge.forest import Scores

PENALTY = 3.0
WORD_PENALTY = 10.0
MIN_WORD_USES = 3  # Rarer words, such as names, are not stored.


@dataclass(frozen=True, eq=False)
class Linear:
    """Features are held to the range seen in fitting, so nothing is extrapolated."""

    weights: Scores
    lowest: Matrix
    highest: Matrix
    bias: float
    words: Mapping[str, Mapping[str, float]]  # By row, then by stem.

    def logits(self, features: Features) -> Scores:
        dense = np.minimum(np.maximum(features.rows, self.lowest), self.highest) @ self.weights
        sparse = [
            sum([weights.get(word, 0.0) for word in words])
            if (weights := self.words.get(row))
            else 0.0
            for row, words in features.words
        ]
        return np.asarray(dense + sparse + self.bias)

    def halved(self, more: Scores, bias: float) -> "Linear":
        """Its share of a mean with another model, whose linear part is `more` and `bias`."""
        words = {row: {w: round(x / 2, 3) for w, x in of.items()} for row, of in self.words.items()}
        weights = ((self.weights + more) / 2).round(5)
        return Linear(weights, self.lowest, self.highest, round((self.bias + bias) / 2, 5), words)

    def to_dict(self) -> dict[str, Any]:
        columns = zip(
            self.weights.tolist(), self.lowest.tolist(), self.highest.tolist(), strict=True
        )
        return {
            "features": dict(zip(COLUMN, columns, strict=True)),
            "bias": self.bias,
            "words": self.words,
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Linear":
        table = np.array([stored["features"][name] for name in COLUMN], dtype=float)
        lowest, highest = table[:, 1:].T.astype(np.float32)
        return cls(table[:, 0].copy(), lowest, highest, float(stored["bias"]), stored["words"])


def fit_linear(
    features: Features, right: Sequence[bool], start: Scores, offset: Scores, caution: float
) -> tuple[Linear, float]:
    """The model, and its weight on `start`, which is near 1 where there is little data."""
    from scipy import optimize, sparse, special

    rows = features.rows.astype(float)
    mean, scale = rows.mean(axis=0), np.maximum(rows.std(axis=0), 1)
    uses = Counter((row, word) for row, words in features.words for word in words)
    keys = sorted(key for key, count in uses.items() if count >= MIN_WORD_USES)
    index = {key: column for column, key in enumerate(keys)}
    cells = [
        (number, index[row, word])
        for number, (row, words) in enumerate(features.words)
        for word in words
        if (row, word) in index
    ]
    places = np.array(cells, dtype=int).reshape(-1, 2).T
    words = sparse.csr_matrix((np.ones(len(cells)), tuple(places)), shape=(len(rows), len(keys)))
    dense = np.column_stack([start / 3, np.ones(len(rows)), (rows - mean) / scale])
    design = sparse.hstack([sparse.csr_matrix(dense), words], format="csr")
    penalties = caution * np.array([*[PENALTY] * dense.shape[1], *[WORD_PENALTY] * len(keys)])
    penalties[[0, 1, 2 + COLUMN["llm_logit"]]] = 1
    truth = np.array(right, dtype=float)

    def loss(weights: Scores) -> tuple[float, Scores]:
        logits = design @ weights + start + offset
        misfit = (np.logaddexp(0, logits) - truth * logits).sum() + (
            penalties * weights**2
        ).sum() / 2
        return misfit, design.T @ (special.expit(logits) - truth) + penalties * weights

    found = optimize.minimize(
        loss, np.zeros(len(penalties)), jac=True, method="L-BFGS-B", tol=1e-7
    ).x
    weights = found[2 : 2 + len(COLUMN)] / scale
    by_row: dict[str, dict[str, float]] = {}
    for (row, word), weight in zip(keys, found[2 + len(COLUMN) :].tolist(), strict=True):
        if abs(weight) >= 0.02:
            by_row.setdefault(row, {})[word] = weight
    bias = float(found[1] - mean @ weights)
    lowest, highest = features.rows.min(axis=0), features.rows.max(axis=0)
    return Linear(weights, lowest, highest, bias, by_row), 1 + found[0] / 3
