"""Dictations going in, with or without labels."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from chartgate.schema.concept import Value

MAX_TRANSCRIPT_CHARACTERS = 1_000_000


class Label(NamedTuple):
    """One true value. Each member of a multi-select is a label of its own."""

    concept_id: str
    value: Value


@dataclass(frozen=True, slots=True)
class Dictation:
    """`fields` holds the input row's other columns, such as `patient`, `time` or `chosen_by`."""

    id: str
    transcript: str = field(repr=False)
    labels: tuple[Label, ...] = ()
    fields: Mapping[str, Any] = field(default_factory=dict, repr=False)
