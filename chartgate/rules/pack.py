"""What a rule pack holds."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from chartgate.rules.patterns import Pattern
from chartgate.schema.concept import Value

PRESENT = "present"
ABSENT = "absent"

Consequences = Mapping[str, Mapping[str, Value]]


class Limits(NamedTuple):
    possible: tuple[float, float]
    usual: tuple[float, float]


@dataclass(frozen=True, eq=False)
class Finding:
    """Something that a nurse observes, in clinical language. docs/rules.md explains each field."""

    name: str
    domain: str = ""
    rows: tuple[str, ...] = ()
    values: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    presence: bool = False
    multiple: bool = False
    opposites: tuple[tuple[str, ...], ...] = ()
    implies: Consequences = field(default_factory=dict)
    suggests: Consequences = field(default_factory=dict)
    units: Mapping[str, Limits] = field(default_factory=dict)
    said_as: tuple[str, ...] = ()
    options: tuple[str, ...] = ()
    admits: tuple[str, ...] = ()
    portable: bool = False
    care: bool = False
    explicit: tuple[str, ...] = ()
    site: bool = False
    quiet: bool = False

    def contradicts(self, one: Value, other: Value) -> bool:
        if one == other:
            return False
        if self.presence and ABSENT in (one, other):
            return True
        if self.multiple:
            return any(one in pair and other in pair for pair in self.opposites)
        return not (self.presence and PRESENT in (one, other))


@dataclass(frozen=True, eq=False)
class Rule:
    name: str
    finding: Finding
    pattern: Pattern
    is_anchor: bool = False
    value: Value = PRESENT
    negated: Value | None = None
    topic: frozenset[str] = frozenset()
    near: Pattern | None = None
    unless: Pattern | None = None
    inferred: bool = False
    ignore: bool = False
    admits: tuple[str, ...] = ()
    names_row: bool = False  # An anchor made from a row's name, and not from a pack.
    coverage: float = 1.0  # The share of that name that is said.
    match: Mapping[str, Value | None] = field(default_factory=dict)
    no_match: tuple[str, ...] = ()
