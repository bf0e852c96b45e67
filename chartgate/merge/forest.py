"""Boosted trees as plain arrays: LightGBM fits them, and NumPy runs them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chartgate.merge.features import COLUMN, FEATURES, Matrix

DEPTH = 3
_SPLITS, _LEAVES = 2**DEPTH - 1, 2**DEPTH
_NEVER = 1e30

Scores = NDArray[np.float64]


@dataclass(frozen=True, eq=False)
class Forest:
    """Complete binary trees, a row each, whose leaves add up to a logit."""

    columns: NDArray[np.intp]
    thresholds: Matrix
    leaves: Scores

    def logits(self, rows: Matrix) -> Scores:
        trees = len(self.leaves)
        turns = (rows[:, self.columns.ravel()] > self.thresholds.ravel()).reshape(
            len(rows), trees, _SPLITS
        )
        leaf = _LEAF_OF[np.packbits(turns, axis=2, bitorder="little")[:, :, 0]]
        return np.asarray(self.leaves.ravel()[leaf + np.arange(trees) * _LEAVES].sum(axis=1))

    def __add__(self, other: "Forest") -> "Forest":
        return Forest(
            np.concatenate([self.columns, other.columns]),
            np.concatenate([self.thresholds, other.thresholds]),
            np.concatenate([self.leaves, other.leaves]),
        )

    def __mul__(self, weight: float) -> "Forest":
        return Forest(self.columns, self.thresholds, (self.leaves * weight).round(5))

    def to_dict(self) -> dict[str, Any]:
        return {
            "features": list(FEATURES),
            "columns": self.columns.tolist(),
            "thresholds": [[float(str(x)) for x in tree] for tree in self.thresholds],
            "leaves": self.leaves.tolist(),
        }

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Forest":
        own = np.array([COLUMN[name] for name in stored["features"]], dtype=np.intp)
        leaves = np.array(stored["leaves"], dtype=float).reshape(-1, _LEAVES)
        shape = (len(leaves), _SPLITS)
        return cls(
            own[np.array(stored["columns"], dtype=np.intp)].reshape(shape),
            np.array(stored["thresholds"], dtype=np.float32).reshape(shape),
            leaves,
        )


def _leaf_of(turns: int) -> int:
    node = 0
    while node < _SPLITS:
        node = 2 * node + 1 + (turns >> node & 1)
    return int(node - _SPLITS)


_LEAF_OF = np.array([_leaf_of(turns) for turns in range(2**_SPLITS)], dtype=np.intp)


def grow(
    rows: Matrix,
    right: Sequence[bool],
    start: Scores,
    names: Sequence[str],
    trees: int,
    caution: float = 1,
) -> Forest:
    """Trees over the named features that correct the logits in `start`."""
    import lightgbm

    columns = [COLUMN[name] for name in names]
    settings = {
        "objective": "binary",
        "learning_rate": 6 / trees,
        "max_depth": DEPTH,
        "num_leaves": _LEAVES,
        "min_data_in_leaf": 15,
        "lambda_l2": 5 * caution,
        "feature_fraction": 0.5,
        "monotone_constraints": [FEATURES[name] for name in names],
        "num_threads": 1,
        "deterministic": True,
        "force_row_wise": True,
        "feature_pre_filter": False,
        "verbosity": -1,
        "seed": 0,
    }
    grown = []
    if len(rows) >= 30 and np.ptp(rows[:, columns], axis=0).any():
        data = lightgbm.Dataset(
            rows[:, columns], np.array(right), init_score=start, params=settings
        )
        grown = lightgbm.train(settings, data, trees).dump_model()["tree_info"]
    forest = Forest(
        np.zeros((len(grown), _SPLITS), dtype=np.intp),
        np.full((len(grown), _SPLITS), _NEVER, dtype=np.float32),
        np.zeros((len(grown), _LEAVES)),
    )
    for number, tree in enumerate(grown):
        _copy(tree["tree_structure"], forest, number, 0, columns)
    return forest


def _copy(node: Mapping[str, Any], forest: Forest, tree: int, at: int, columns: list[int]) -> None:
    if "leaf_value" in node:
        while at < _SPLITS:
            at = 2 * at + 1
        forest.leaves[tree, at - _SPLITS] = round(node["leaf_value"], 5)
        return
    forest.columns[tree, at] = columns[node["split_feature"]]
    forest.thresholds[tree, at] = node["threshold"]
    _copy(node["left_child"], forest, tree, 2 * at + 1, columns)
    _copy(node["right_child"], forest, tree, 2 * at + 2, columns)
