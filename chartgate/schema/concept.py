"""A flowsheet and its rows."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

Value = str | int | float


class ValueType(StrEnum):
    NUMERIC = "NUMERIC"
    STRING = "STRING"
    SINGLE_SELECT = "SINGLE_SELECT"
    MULTI_SELECT = "MULTI_SELECT"


@dataclass(frozen=True, slots=True, eq=False)
class Concept:
    """One row. Its id and options are spelled exactly as in the schema file."""

    id: str
    name: str
    value_type: ValueType
    options: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()
    option_synonyms: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    units: tuple[str, ...] = ()  # A value in another unit is converted to the first.
    range: tuple[float, float] | None = None  # In the first unit; outside it a value is critical.
    codes: Mapping[str, str] = field(default_factory=dict)  # Code system URL to code.
    domain: str = ""
    unit_of: str | None = None  # For a unit row, the id of the row whose unit it holds.

    def to_dict(self) -> dict[str, Any]:
        """The row as a schema file holds it."""
        optional = {
            "value_enum": list(self.options),
            "synonyms": list(self.synonyms),
            "option_synonyms": {name: list(words) for name, words in self.option_synonyms.items()},
            "unit": list(self.units),
            "range": list(self.range or ()),
            "codes": dict(self.codes),
            "domain": self.domain,
            "unit_of": self.unit_of,
        }
        required = {"id": self.id, "name": self.name, "value_type": self.value_type.value}
        return required | {key: value for key, value in optional.items() if value}


class Schema:
    """The rows of a flowsheet, in order and by id."""

    def __init__(self, concepts: Iterable[Concept]) -> None:
        self.concepts = tuple(concepts)
        self._by_id = {concept.id: concept for concept in self.concepts}
        self._unit_rows = {row.unit_of: row for row in self.concepts if row.unit_of is not None}

    def __iter__(self) -> Iterator[Concept]:
        return iter(self.concepts)

    def __len__(self) -> int:
        return len(self.concepts)

    def __getitem__(self, concept_id: str) -> Concept:
        return self._by_id[concept_id]

    def find(self, concept_id: str) -> Concept | None:
        """The row with this id, allowing for zero padding ("03" for "3")."""
        return self._by_id.get(concept_id) or self._by_id.get(concept_id.lstrip("0") or "0")

    def unit_row(self, concept: Concept) -> Concept | None:
        return self._unit_rows.get(concept.id)

    def to_list(self) -> list[dict[str, Any]]:
        return [concept.to_dict() for concept in self.concepts]
