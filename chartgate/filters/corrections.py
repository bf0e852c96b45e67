"""Corrections to a value as an LLM spelled it, before it is matched to its row."""

import re
from collections.abc import Callable

from chartgate.rules.names import words_of
from chartgate.schema.candidate import Candidate
from chartgate.schema.concept import Concept, Value, ValueType
from chartgate.schema.options import match_value
from chartgate.text.units import canonical_unit

MAX_TEXT_CHARACTERS = 500
_CONJUNCTION = re.compile(r"\s*(?:[,;/&+]|\band\b|\bwith\b)\s*", re.IGNORECASE)
_AMOUNT = re.compile(r"(\d[\d,]*(?:\.\d+)?) ?([^\d]+)")
_NO_ALLERGIES = re.compile(r"nk[df]?a|no known( \w+)? allerg\w+|none( known| reported)?", re.I)
_ASSISTANCE = {
    "Dependent": re.compile(r"\b(fully|totally|completely) dependent|\btotal (care|assist)", re.I),
    "Independent": re.compile(r"\bindependent|\b(no|without) (assist|help)|\bunassisted", re.I),
    "Assisted": re.compile(r"\b(requires?|needs?|with)( some)? (assist|help)", re.I),
}

ReadRules = Callable[[str], list[Candidate]]


def corrected(
    concept: Concept, raw: Value, disabled: frozenset[str], read: ReadRules
) -> list[tuple[Value, str | None]]:
    """The values that `raw` stands for, each with the correction that gave it."""
    is_text = concept.value_type is ValueType.STRING
    if not is_text and (value := match_value(concept, raw)) is not None:
        return [(value, None)]
    if isinstance(raw, str) and len(raw) <= MAX_TEXT_CHARACTERS:
        for name, correct in _CORRECTIONS.items():
            if name not in disabled and (values := correct(concept, raw, read)):
                return [(value, f'{name}: read "{raw}" as {value}') for value in values]
    value = match_value(concept, raw) if is_text else None
    return [] if value is None or len(str(value)) > MAX_TEXT_CHARACTERS else [(value, None)]


def _clean_string(concept: Concept, raw: str, read: ReadRules) -> list[Value]:
    if concept.value_type is not ValueType.STRING:
        return []
    text = " ".join(raw.split()).rstrip(".,;:")
    if (amount := _AMOUNT.fullmatch(text)) and canonical_unit(amount[2]) in ("mL", "L"):
        text = amount[1] if canonical_unit(amount[2]) == "mL" else text
    elif "allerg" in concept.name.lower() and _NO_ALLERGIES.fullmatch(text):
        text = "No"
    return [text] if text and text != raw else []


def _split_conjunctions(concept: Concept, raw: str, read: ReadRules) -> list[Value]:
    if concept.value_type is not ValueType.MULTI_SELECT or "no" in words_of(raw):
        return []
    values = [match_value(concept, part) for part in _CONJUNCTION.split(raw) if part]
    return [value for value in values if value is not None] if len(values) > 1 else []


def _breathing_pattern(concept: Concept, raw: str, read: ReadRules) -> list[Value]:
    found = read(f"breathing {raw}") if words_of(concept.name) & words_of("breathing") else []
    return list(dict.fromkeys(c.value for c in found if c.concept is concept and not c.flags))


def _assistance(concept: Concept, raw: str, read: ReadRules) -> list[Value]:
    levels = [level for level, pattern in _ASSISTANCE.items() if pattern.search(raw)]
    value = match_value(concept, levels[0]) if len(levels) == 1 and concept.options else None
    return [] if value is None or re.search(r"\bnot\b|n't", raw) else [value]


_CORRECTIONS = {
    "string-cleaning": _clean_string,
    "breathing-pattern": _breathing_pattern,
    "multi-select-conjunctions": _split_conjunctions,
    "assistance": _assistance,
}
