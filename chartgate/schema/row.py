"""One flowsheet row, from a mapping or a spreadsheet's cells."""

import csv
import math
import re
from difflib import get_close_matches
from typing import Any

from chartgate.errors import InputError
from chartgate.files import JsonError, parse_json
from chartgate.schema.concept import Concept, ValueType
from chartgate.tables import column_name

LOINC = "http://loinc.org"
MAX_LIST_ENTRIES = 5_000
MAX_TEXT_CHARACTERS = 1_000

_FIELDS = {
    "id": ("concept_id", "row_id"),
    "name": ("concept_name", "row_name"),
    "value_type": ("type", "valuetype"),
    "value_enum": ("options", "values", "choices", "enum", "valueenum"),
    "synonyms": ("synonym", "aliases"),
    "option_synonyms": (),
    "unit": ("units",),
    "range": ("plausible_range",),
    "min": ("minimum",),
    "max": ("maximum",),
    "codes": (),
    "loinc": (),
    "domain": (),
    "unit_of": (),
}
_ALIASES = {alias: name for name, aliases in _FIELDS.items() for alias in aliases}
_TYPES = {kind.value.replace("_", "").lower(): kind for kind in ValueType} | {
    "number": ValueType.NUMERIC,
    "text": ValueType.STRING,
}
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?(?!\d))")  # 1,500 could be either.
_NUMBER = r"-?(?:\d+(?:\.\d+)?|\.\d+)"
_RANGE = re.compile(rf"\[?\s*({_NUMBER})\s*(?:[-–—|;]|,\s|,(?=.*\])|\.\.|to)\s*({_NUMBER})\s*\]?")


def field_name(heading: str) -> str:
    name = column_name(heading)
    return _ALIASES.get(name, name)


def concept_from_row(row: Any, place: str) -> Concept:
    """Raises InputError, starting with `place`, for a row that can't be used as it stands."""
    if not isinstance(row, dict):
        raise InputError(f"{place}: a row is a mapping with id, name and value_type")
    try:
        fields = _fields(row)
        if isinstance(fields.get("name"), str):
            place += f" ({fields['name'][:60]!r})"
        return _concept(fields)
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def _fields(row: dict[Any, Any]) -> dict[str, Any]:
    """The known, non-blank fields. A hospital's own columns are passed over; a typo is not."""
    fields: dict[str, Any] = {}
    present = {field_name(str(heading)) for heading in row}
    for heading, value in row.items():
        name = field_name(str(heading))
        if value is None or (isinstance(value, str) and not value.strip()):
            continue
        if name in _FIELDS:
            if fields.setdefault(name, value) != value:
                raise InputError(f"{name} is given twice")
        elif name != "code" and (near := get_close_matches(name, set(_FIELDS) - present, 1, 0.85)):
            raise InputError(f"unknown field {heading!r}: did you mean {near[0]!r}?")
    return fields


def _concept(fields: dict[str, Any]) -> Concept:
    if missing := [name for name in ("id", "name", "value_type") if name not in fields]:
        raise InputError(f"it has no {' or '.join(missing)}")
    spelled = _text(fields["value_type"], "value_type")
    value_type = _TYPES.get(re.sub(r"[\W_]", "", spelled).lower())
    if value_type is None:
        raise InputError(f"value_type {spelled!r} is not one of {', '.join(ValueType)}")
    options = _texts(fields.get("value_enum"), "value_enum")
    is_select = value_type in (ValueType.SINGLE_SELECT, ValueType.MULTI_SELECT)
    if is_select and not options:
        raise InputError(f"a {value_type} row needs its options, in value_enum")
    if options and not is_select:
        raise InputError(f"a {value_type} row takes no value_enum: make it a select, or drop them")
    return Concept(
        id=_text(fields["id"], "id"),
        name=_text(fields["name"], "name"),
        value_type=value_type,
        options=options,
        synonyms=_texts(fields.get("synonyms"), "synonyms"),
        option_synonyms=_option_synonyms(fields.get("option_synonyms"), options),
        units=_texts(fields.get("unit"), "unit"),
        range=_range(fields),
        codes=_codes(fields),
        domain=_text(fields["domain"], "domain") if "domain" in fields else "",
        unit_of=_text(fields["unit_of"], "unit_of") if "unit_of" in fields else None,
    )


def _text(value: Any, field: str) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise InputError(f"{field} must be text: put quotes round it")
    if len(text := str(value).strip()) > MAX_TEXT_CHARACTERS:
        raise InputError(f"{field} is longer than the limit of {MAX_TEXT_CHARACTERS:,} characters")
    return text


def _texts(value: Any, field: str) -> tuple[str, ...]:
    entries = _split(value) if isinstance(value, str) else value
    if not isinstance(entries, list | tuple):
        entries = [] if value is None else [value]
    if len(entries) > MAX_LIST_ENTRIES:
        raise InputError(f"{field} has more than the limit of {MAX_LIST_ENTRIES:,} entries")
    return tuple(dict.fromkeys(filter(None, (_text(entry, field) for entry in entries))))


def _split(cell: str) -> Any:
    """A JSON or Python list, or entries parted by the first of `|`, new line, `;`, `,` found."""
    cell = cell.strip()
    if cell.startswith(("['", '["')):
        try:
            return parse_json(cell)
        except JsonError:
            inner = " ".join(cell[1:].removesuffix("]").splitlines())
            return next(csv.reader([inner], quotechar=cell[1], skipinitialspace=True))
    if cell == "[]":
        return []
    if cell.startswith("[") and cell.endswith("]") and "," in cell and cell.count("[") == 1:
        cell = cell[1:-1]
    return cell.split(next((mark for mark in "|\n;" if mark in cell), ","))


def _mapping(value: Any, field: str) -> dict[str, Any]:
    """A mapping, as such, as JSON, or as `key=value | key=value`."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        value = parse_json(value)
    elif isinstance(value, str):
        pairs = [entry.partition("=") for entry in re.split(r"[|\n]", value) if entry.strip()]
        value = {key: item for key, _, item in pairs} if all(pair[1] for pair in pairs) else value
    if value and not isinstance(value, dict):
        raise InputError(f"{field} must be a mapping; in a cell, write key=value | key=value")
    return {_text(key, field): item for key, item in (value or {}).items()}


def _option_synonyms(value: Any, options: tuple[str, ...]) -> dict[str, tuple[str, ...]]:
    spellings = {option.casefold(): option for option in options} | {o: o for o in options}
    synonyms = {}
    for option, words in _mapping(value, "option_synonyms").items():
        spelling = spellings.get(option) or spellings.get(option.casefold())
        if spelling is None:
            raise InputError(f"option_synonyms names {option!r}, which is not in value_enum")
        synonyms[spelling] = _texts(words, "option_synonyms")
    return synonyms


def _codes(fields: dict[str, Any]) -> dict[str, str]:
    codes = _mapping(fields.get("codes"), "codes")
    if "loinc" in fields:
        codes["loinc"] = fields["loinc"]
    return {
        LOINC if system.lower() == "loinc" else system: _text(code, "codes")
        for system, code in codes.items()
    }


def _range(fields: dict[str, Any]) -> tuple[float, float] | None:
    ends = fields.get("range") or [fields[end] for end in ("min", "max") if end in fields]
    if not ends:
        return None
    stated = str(ends)[:60]
    if isinstance(ends, str):
        match = _RANGE.fullmatch(ends.strip()) or _RANGE.fullmatch(_with_point(ends))
        ends = match.groups() if match else ()
    elif isinstance(ends, dict):
        ends = ends.get("min"), ends.get("max")
    try:
        low, high = (
            float(_with_point(e)) for e in (ends if isinstance(ends, list | tuple) else ())
        )
    except (TypeError, ValueError, OverflowError):
        low = high = math.nan
    if not (math.isfinite(low) and math.isfinite(high) and low <= high):
        raise InputError(
            f"range must be two numbers, low then high, such as 35-39.5 or 0-1500, not {stated}"
        )
    return low, high


def _with_point(number: Any) -> str:
    return _DECIMAL_COMMA.sub(".", str(number).strip())
