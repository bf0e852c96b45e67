"""What a flowsheet allows, as a check on one value and as a JSON Schema for whole rows."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from chartgate.errors import InputError
from chartgate.schema.concept import Concept, Schema, ValueType
from chartgate.schema.observation import Flag

_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT}
_SHARE = {"type": "number", "minimum": 0, "maximum": 1}
_OFFSET = {"type": "integer", "minimum": 0}


def value_problem(concept: Concept, value: object) -> str | None:
    """Why the row can't hold this value (one member, for a multi-select), or None if it can."""
    if concept.value_type is ValueType.NUMERIC:
        if isinstance(value, bool) or not isinstance(value, int | float):
            return f"{concept.name} takes a number"
        finite = abs(value) < 1 << 63 if isinstance(value, int) else math.isfinite(value)
        return None if finite else f"{concept.name} takes a finite number"
    if concept.value_type is ValueType.STRING:
        return None if isinstance(value, str) and value.strip() else f"{concept.name} takes text"
    if value in concept.options:
        return None
    return f"{concept.name} takes one of: {', '.join(concept.options)}"


def check_value(concept: Concept, value: object) -> None:
    """Raises InputError unless the row can hold this value. A range flags; it does not forbid."""
    if problem := value_problem(concept, value):
        raise InputError(problem)


def json_schema(schema: Schema) -> dict[str, Any]:
    """The JSON Schema (2020-12) of a `jsonl` row for this flowsheet."""
    span = _object({"start": _OFFSET, "end": _OFFSET, "text": _TEXT}, "start", "end", "text")
    evidence = {"type": "array", "items": span}
    code = _object(
        {"system": _TEXT, "code": _TEXT, "term": _TEXT, "similarity": {"type": "number"}},
        "system",
        "code",
    )
    observation = _object(
        dict.fromkeys(("id", "name", "value_type", "unit", "site", "time"), _TEXT)
        | {
            "confidence": _SHARE,
            "status": {"enum": ["accepted", "review"]},
            "sources": _TEXTS,
            "flags": {"type": "array", "items": {"enum": [flag.value for flag in Flag]}},
            "evidence": evidence,
            "codes": {"type": "array", "items": code},
            "reasons": _TEXTS,
        },
        "id",
        "value_type",
        "value",
    )
    observation["anyOf"] = [_concept_schema(concept) for concept in schema]
    set_aside = _object(
        dict.fromkeys(("id", "name", "step", "reason"), _TEXT)
        | {"value": {"type": ["string", "number"]}, "confidence": _SHARE, "evidence": evidence},
        "name",
        "value",
        "reason",
    )
    row = {
        "id": _TEXT,
        "observations": {"type": "array", "items": observation},
        "unplaced": {"type": "array", "items": set_aside},
        "removed": {"type": "array", "items": set_aside},
        "missing": _TEXTS,
        "degraded": _TEXT,
        "usage": {"type": "object", "additionalProperties": {"type": "integer"}},
    }
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return dialect | _object(row, "id", "observations")


def row_checker(schema: Schema) -> Callable[[Mapping[str, Any]], list[str]]:
    """A function that lists where a `jsonl` row breaks `json_schema(schema)`, quoting no value."""
    from jsonschema import Draft202012Validator

    validator = Draft202012Validator(json_schema(schema))
    return lambda row: [
        f"{error.json_path} is not allowed by the flowsheet ({error.validator})"
        for error in validator.iter_errors(row)
    ]


def _object(properties: Mapping[str, Any], *required: str) -> dict[str, Any]:
    return {"type": "object", "properties": dict(properties), "required": list(required)}


def _concept_schema(concept: Concept) -> dict[str, Any]:
    option = {"enum": list(concept.options)}
    values: dict[ValueType, dict[str, Any]] = {
        ValueType.NUMERIC: {"type": "number"},
        ValueType.STRING: {"type": "string", "pattern": r"\S"},
        ValueType.SINGLE_SELECT: option,
        ValueType.MULTI_SELECT: {"type": "array", "items": option, "minItems": 1},
    }
    return {
        "properties": {
            "id": {"const": concept.id},
            "name": {"const": concept.name},
            "value_type": {"const": concept.value_type.value},
            "value": values[concept.value_type],
        }
    }
