"""What comes out: observations, what was set aside, and the row that holds them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Literal, NamedTuple

from chartgate.schema.concept import Concept, Value, ValueType


class Span(NamedTuple):
    """`transcript[start:end] == text`."""

    start: int
    end: int
    text: str


class Flag(StrEnum):
    """Why a person must look. A flagged value is never auto-accepted."""

    CRITICAL = "critical"
    CONFLICT = "conflict"
    INFERRED = "inferred"
    HEDGED = "hedged"
    UNGROUNDED = "ungrounded"
    CONVERTED = "converted"
    AMBIGUOUS = "ambiguous"
    EARLIER = "earlier"


FLAG_REASONS = {
    Flag.CRITICAL: "an extreme value",
    Flag.CONFLICT: "the dictation gives this row more than one value",
    Flag.INFERRED: "inferred, not stated",
    Flag.HEDGED: "stated with doubt",
    Flag.UNGROUNDED: "no words in the dictation support it",
    Flag.CONVERTED: "converted from the unit that was spoken",
    Flag.AMBIGUOUS: "the words could be read another way",
    Flag.EARLIER: "said of an earlier time",
}


class Code(NamedTuple):
    """A free-text value's entry in the user's code table."""

    system: str
    code: str
    term: str
    similarity: float


@dataclass(frozen=True, slots=True)
class Observation:
    """One value of one row. For a multi-select, `value` is one member."""

    concept: Concept = field(repr=False)
    value: Value
    confidence: float
    status: Literal["accepted", "review"] = "review"
    unit: str | None = None  # UCUM.
    evidence: tuple[Span, ...] = ()
    sources: tuple[str, ...] = ()
    flags: tuple[Flag, ...] = ()
    site: str | None = None
    time: str | None = None  # As spoken.
    codes: tuple[Code, ...] = ()
    reasons: tuple[str, ...] = ()  # Each step's account, for `--explain`.

    @property
    def id(self) -> str:
        return self.concept.id

    @property
    def name(self) -> str:
        return self.concept.name

    @property
    def value_type(self) -> ValueType:
        return self.concept.value_type

    def __repr__(self) -> str:
        return f"Observation({self.name!r}, {self.value!r}, {self.confidence:.2f}, {self.status})"

    def to_dict(self, explain: bool = False) -> dict[str, Any]:
        concept = self.concept
        entry: dict[str, Any] = {
            "id": concept.id,
            "name": concept.name,
            "value_type": concept.value_type.value,
            "value": [self.value] if concept.value_type is ValueType.MULTI_SELECT else self.value,
        }
        for key, stated in (("unit", self.unit), ("site", self.site), ("time", self.time)):
            if stated:
                entry[key] = stated
        entry["confidence"] = self.confidence
        entry["status"] = self.status
        entry["sources"] = list(self.sources)
        entry["flags"] = [flag.value for flag in self.flags]
        entry["evidence"] = [span._asdict() for span in self.evidence]
        if self.codes:
            entry["codes"] = [code._asdict() for code in self.codes]
        if explain:
            entry["reasons"] = list(self.reasons)
        return entry


@dataclass(frozen=True, slots=True)
class SetAside:
    """Something heard but not charted, with the step that decided so."""

    name: str
    value: Value
    step: str
    reason: str
    evidence: tuple[Span, ...] = ()
    concept_id: str | None = None
    confidence: float | None = None

    def to_dict(self) -> dict[str, Any]:
        entry: dict[str, Any] = {} if self.concept_id is None else {"id": self.concept_id}
        entry |= {"name": self.name, "value": self.value, "step": self.step, "reason": self.reason}
        if self.confidence is not None:
            entry["confidence"] = self.confidence
        return entry | {"evidence": [span._asdict() for span in self.evidence]}


@dataclass(frozen=True, slots=True)
class Result:
    """One dictation's outcome."""

    id: str
    transcript: str = field(repr=False)
    observations: tuple[Observation, ...] = ()
    unplaced: tuple[SetAside, ...] = ()  # Stated, but impossible or without a row or option.
    removed: tuple[SetAside, ...] = field(default=(), repr=False)  # Only under `explain`.
    missing: tuple[str, ...] | None = None  # For a rubric, the features not documented.
    degraded: str | None = None  # Why an LLM's part is missing.
    usage: Mapping[str, int] = field(default_factory=dict)  # Tokens.
    fields: Mapping[str, Any] = field(default_factory=dict, repr=False)  # From the dictation.

    @property
    def accepted(self) -> tuple[Observation, ...]:
        return tuple(item for item in self.observations if item.status == "accepted")

    @property
    def review(self) -> tuple[Observation, ...]:
        return tuple(item for item in self.observations if item.status == "review")

    def to_dict(self, explain: bool = False) -> dict[str, Any]:
        """The `jsonl` row."""
        row: dict[str, Any] = {
            "id": self.id,
            "observations": [item.to_dict(explain) for item in self.observations],
        }
        if self.unplaced:
            row["unplaced"] = [item.to_dict() for item in self.unplaced]
        if self.missing is not None:
            row["missing"] = list(self.missing)
        if self.degraded:
            row["degraded"] = self.degraded
        if self.usage:
            row["usage"] = dict(self.usage)
        if explain:
            row["removed"] = [item.to_dict() for item in self.removed]
        return row
