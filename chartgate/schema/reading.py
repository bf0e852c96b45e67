"""Reading a flowsheet from JSON, YAML or CSV."""

import io
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from chartgate.errors import InputError
from chartgate.files import load_json, load_yaml, read_text
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.row import concept_from_row, field_name
from chartgate.tables import BadRow, read_table

MAX_CONCEPTS = 20_000


def read_schema(path: str | Path) -> Schema:
    suffix = Path(path).suffix.lower()
    if suffix in (".yaml", ".yml"):
        return schema_from_rows(load_yaml(path, as_typed=True), str(path))
    if suffix in (".csv", ".tsv", ".txt"):
        return _from_table(path)
    if suffix in (".json", ""):
        return schema_from_rows(load_json(path), str(path))
    raise InputError(f"{path}: a flowsheet is a .json, .yaml or .csv file")


def schema_from_rows(rows: Any, source: str = "schema") -> Schema:
    """From a list of rows, as `Schema.to_list` gives, or a mapping that holds one such list."""
    if isinstance(rows, dict):
        lists = [v for v in rows.values() if isinstance(v, list) and v and isinstance(v[0], dict)]
        rows = lists[0] if len(lists) == 1 else None
    if not isinstance(rows, list):
        raise InputError(f"{source}: a flowsheet is a list of rows with id, name and value_type")
    _check_size(len(rows), source)
    return _build([(f"{source}, row {number}", row) for number, row in enumerate(rows, 1)], source)


def _from_table(path: str | Path) -> Schema:
    def is_header(names: list[str]) -> bool:
        return {"name", "value_type"} <= {field_name(name) for name in names}

    lines = io.StringIO(read_text(path), newline="")
    rows = []
    for row in read_table(lines, str(path), is_header, "the columns id, name and value_type"):
        if isinstance(row, BadRow):
            raise InputError(str(row))
        rows.append((f"{path}, line {row.line}", row.cells))
        _check_size(len(rows), str(path))
    return _build(rows, str(path))


def _check_size(rows: int, source: str) -> None:
    if rows > MAX_CONCEPTS:
        raise InputError(f"{source}: more than the limit of {MAX_CONCEPTS:,} rows")


def _build(rows: Sequence[tuple[str, Any]], source: str) -> Schema:
    if not rows:
        raise InputError(f"{source}: the flowsheet has no rows")
    concepts: dict[str, Concept] = {}
    places: dict[str, str] = {}
    for place, row in rows:
        concept = concept_from_row(row, place)
        if concept.id in concepts:
            other = concepts[concept.id].name
            raise InputError(f"{place}: duplicate id {concept.id!r}, already used by {other!r}")
        concepts[concept.id], places[concept.id] = concept, place
    return Schema(_link_unit_rows(concepts, places))


def _link_unit_rows(concepts: dict[str, Concept], places: dict[str, str]) -> list[Concept]:
    """Resolves each `unit_of`, then takes a row named "X unit" as the unit of row X."""
    by_name: dict[str, list[str]] = {}
    for concept in concepts.values():
        by_name.setdefault(concept.name.casefold(), []).append(concept.id)

    def named(name: str) -> str | None:
        ids = by_name.get(name.casefold(), [])
        return ids[0] if len(ids) == 1 else None

    unit_rows: dict[str, str] = {}
    for row in concepts.values():
        if row.unit_of is not None:
            owner = row.unit_of if row.unit_of in concepts else named(row.unit_of)
            if owner is None or owner == row.id:
                raise InputError(f"{places[row.id]}: unit_of {row.unit_of!r} is no other row's id")
            if unit_rows.setdefault(owner, row.id) != row.id:
                raise InputError(f"{places[row.id]}: row {owner!r} already has a unit row")
    for row in concepts.values():
        stem, _, last = row.name.rpartition(" ")
        could_be = row.unit_of is None and row.value_type is not ValueType.NUMERIC
        if could_be and last.casefold() in ("unit", "units") and (owner := named(stem)):
            unit_rows.setdefault(owner, row.id)
    owners = {unit_row: owner for owner, unit_row in unit_rows.items()}
    return [replace(row, unit_of=owners.get(row.id)) for row in concepts.values()]
