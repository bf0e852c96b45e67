"""Reading a flowsheet."""

import json
from pathlib import Path
from typing import Any

import yaml

from chartgate.schema.concept import Concept, Schema, ValueType


def read_schema(path: str | Path) -> Schema:
    text = Path(path).read_text(encoding="utf-8-sig")
    is_json = Path(path).suffix == ".json"
    return schema_from_rows(json.loads(text) if is_json else yaml.load(text, yaml.CSafeLoader))


def schema_from_rows(rows: list[dict[str, Any]]) -> Schema:
    ids = {row["name"].lower() + " unit": str(row["id"]) for row in rows}
    return Schema(
        Concept(
            id=str(row["id"]),
            name=row["name"],
            value_type=ValueType(row["value_type"]),
            options=tuple(row.get("value_enum") or ()),
            units=tuple([unit] if isinstance(unit := row.get("unit") or (), str) else unit),
            range=tuple(row["range"]) if "range" in row else None,
            codes=row.get("codes", {}),
            domain=row.get("domain", ""),
            unit_of=ids.get(row["name"].lower()),
        )
        for row in rows
    )
