"""Which labelled rows are a fair sample, and so may calibrate or audit a gate."""

from collections.abc import Mapping


def mark(fields: Mapping[str, object], name: str) -> str:
    """A field's value however a spreadsheet spelled it; empty if there is none."""
    value = fields.get(name)
    return "" if value is None else str(value).strip().casefold()


def is_random(fields: Mapping[str, object]) -> bool:
    return mark(fields, "chosen_by") in ("", "random", "arrival")
