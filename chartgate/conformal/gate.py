"""A calibrated gate: its thresholds, and what it claims for them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from functools import cached_property
from typing import Any, Literal

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Category:
    """Concepts that share a threshold and a bound."""

    name: str
    concept_ids: tuple[str, ...] = field(repr=False)
    risk: float
    cap: int  # The most accepted observations that one unit counts for.
    threshold: float | None  # None sends everything to review.
    accepted: int = 0  # In calibration.
    wrong: int = 0
    labels_needed: int = 0  # Roughly how many more dictations would earn a threshold.
    pooled: tuple[str, ...] = ()  # Categories too small for a bound of their own.

    def describe(self) -> str:
        if self.threshold is None:
            return (
                f"{self.name}: no threshold qualifies at {self.risk * 100:g}% risk, so everything "
                f"goes to review; it needs roughly {self.labels_needed} more labelled dictations"
            )
        return (
            f"{self.name}: accepts at confidence {self.threshold:g} or more, for at most "
            f"{self.risk * 100:g}% wrong ({self.wrong} of {self.accepted} were in calibration)"
        )


@dataclass(frozen=True)
class Gate:
    """With probability `confidence`, every category's accepted error is within its risk."""

    risk: float
    confidence: float
    kind: Literal["exact", "approximate"]
    categories: tuple[Category, ...]
    dictations: int
    units: int  # Independent dictations, patients or nurses.
    reference: tuple[float, ...] = field(default=(), repr=False)  # For `drift`.
    label_bounds: tuple[float, float] = field(default=(0.5, 0.5), repr=False)  # For `selection`.
    notes: tuple[str, ...] = ()

    @cached_property
    def _by_concept(self) -> dict[str, Category]:
        return {key: category for category in self.categories for key in category.concept_ids}

    def category_of(self, concept_id: str) -> Category | None:
        return self._by_concept.get(concept_id)

    def accepts(self, concept_id: str, confidence: float) -> bool:
        """Whether an unflagged observation is auto-accepted."""
        category = self.category_of(concept_id)
        if category is None or category.threshold is None:
            return False
        return confidence >= category.threshold

    @property
    def is_open(self) -> bool:
        """Whether anything can be auto-accepted."""
        return any(category.threshold is not None for category in self.categories)

    @property
    def labels_needed(self) -> int:
        """Roughly how many more dictations would open the gate; 0 if it is open."""
        return min(category.labels_needed for category in self.categories)

    def describe(self) -> list[str]:
        groups = f" in {self.units} groups" if self.units != self.dictations else ""
        summary = (
            f"Gate: {self.kind}, {self.confidence * 100:g}% confidence, "
            f"calibrated on {self.dictations} dictations{groups}"
        )
        pools = [
            f"Too little data for a bound of their own, so pooled in {row.name}: "
            + ", ".join(row.pooled)
            for row in self.categories
            if row.pooled
        ]
        return [summary, *(row.describe() for row in self.categories), *pools, *self.notes]

    def to_dict(self) -> dict[str, Any]:
        return {"version": FORMAT_VERSION, **asdict(self)}

    @classmethod
    def from_dict(cls, stored: Mapping[str, Any]) -> "Gate":
        """Raises ValueError for another version or a damaged entry."""
        try:
            fields = _with_tuples(stored)
            if fields.pop("version") != FORMAT_VERSION:
                raise ValueError("the gate was written by another version of chartgate")
            categories = tuple(Category(**_with_tuples(row)) for row in fields.pop("categories"))
            gate = cls(categories=categories, **fields)
            shares = [gate.confidence, *(row.risk for row in categories)]
            shares += [row.threshold for row in categories if row.threshold is not None]
            if not categories or not all(0 < share < 1 for share in shares):
                raise ValueError("the gate's thresholds or risks are damaged")
        except (AttributeError, KeyError, TypeError) as error:
            raise ValueError(f"the gate is damaged ({error})") from error
        return gate


def _with_tuples(row: Mapping[str, Any]) -> dict[str, Any]:
    return {key: tuple(value) if isinstance(value, list) else value for key, value in row.items()}
