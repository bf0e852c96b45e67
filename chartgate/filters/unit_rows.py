"""Rows that hold another row's unit follow that row's value."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import lru_cache

from chartgate.schema.candidate import Basis, Candidate
from chartgate.schema.concept import Concept, Schema
from chartgate.schema.observation import Flag
from chartgate.text.units import canonical_unit, readings_of
from chartgate.text.view import View


def unit_candidates(
    candidates: Sequence[Candidate], schema: Schema, view: View
) -> Iterator[Candidate]:
    for parent in candidates:
        row = schema.unit_row(parent.concept)
        if row is None or parent.basis is Basis.LLM:
            continue
        index = bisect_left(view.numbers, (parent.number_at or parent.start,))
        numbers = [n for n in view.numbers[index : index + 2] if n.at < parent.end]
        number = next((n for n in numbers if n.unit), None)
        spoken = number.unit if number and number.unit else None
        words = view.words(number.at + 1, number.end) if number else ""
        unit = parent.unit or spoken
        option = _option(row, unit, words) if unit else None
        if option is None:
            continue
        is_said = spoken is not None and Flag.CONVERTED not in parent.flags
        yield parent._replace(
            concept=row,
            value=option,
            basis=parent.basis if is_said else Basis.SUGGESTED,
            cue=f"unit {'said' if is_said else 'implied'}",
            finding=None,
            meaning=None,
            unit=None,
            flags=parent.flags if is_said else (*parent.flags, Flag.INFERRED),
        )


@lru_cache(maxsize=4096)
def _option(row: Concept, unit: str, words: str) -> str | None:
    """Of "mL" and "cc", the one that was said."""
    if not row.options:
        return words or None
    same = [o for o in row.options if (own := canonical_unit(o)) and _means(unit, own)]
    return next((o for o in same if o.lower() == words.rstrip("s")), same[0] if same else None)


def _means(unit: str, own: str) -> bool:
    return unit == own or (unit.startswith("{") and readings_of(unit, (own,)) == (own,))
